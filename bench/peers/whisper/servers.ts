import { once } from "node:events";
import { createServer } from "node:net";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { end, hasEnded, until } from "../../../tests/desk/processes.ts";
import { wavOf } from "../../../tests/voice/speakers.ts";
import { fromPyPi } from "../install.ts";
import { startTalking } from "../lines.ts";
import { eightBitGgml, fasterWhisperPython, whisperBase, whisperCppPrograms } from "./models.ts";

const threads = String(Math.min(availableParallelism(), 8));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** whisper.cpp's own server, with greedy search and no timestamps. 50 of `audioContext` are a second; 0 is all 30 s. */
export async function startCondaWhisperCpp(processes, audioContext: number) {
  const [programs, model] = [await whisperCppPrograms(), await eightBitGgml()];
  const port = await freePort();
  const server = processes.spawn(join(programs, "whisper-server"), [
    ...["--model", model, "--threads", threads, "--audio-ctx", String(audioContext)],
    ...["--language", "en", "--no-timestamps", "--host", "127.0.0.1", "--port", String(port)],
  ]);
  const origin = `http://127.0.0.1:${port}`;
  await until("whisper.cpp's server", async () => {
    if (hasEnded(server)) throw new Error("Its server did not start.");
    return (await fetch(`${origin}/health`).catch(() => undefined))?.ok;
  });
  return {
    async recognise(clip) {
      const body = new FormData();
      body.set("file", new Blob([wavOf(clip)]), "command.wav");
      const reply = await fetch(`${origin}/inference`, { method: "POST", body, signal: AbortSignal.timeout(60_000) });
      return (await reply.json()).text;
    },
    close: () => end(server),
  };
}

function startInPython(processes, python: string, args: string[]) {
  const { send, receive, close } = startTalking(processes, python, [join(import.meta.dirname, "serve.py"), ...args]);
  return {
    recognise({ samples }) {
      send(Buffer.from(samples.slice().buffer).toString("base64"));
      return receive();
    },
    close,
  };
}

/** conda-forge builds whisper.cpp without AVX, which is unfair to it. The build inside this binding has AVX2. */
export async function startAvxWhisperCpp(processes, audioContext: number) {
  const python = join(await fromPyPi("pywhispercpp", "1.5.1"), "python");
  return startInPython(processes, python, ["whisper.cpp", await eightBitGgml(), threads, String(audioContext)]);
}

export async function startFasterWhisper(processes) {
  const { ctranslate2 } = await whisperBase();
  return startInPython(processes, await fasterWhisperPython(), ["faster-whisper", ctranslate2, threads]);
}
