import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { app } from "electron";

const retryMs = 1000;
const inEnglish = () => ({ ...process.env, LC_ALL: "C" });
const isSpeaker = (source = "") => source.endsWith(".monitor");

/** Gives `undefined` if no sound server answers. */
const defaultSource = (): Promise<string | undefined> =>
  promisify(execFile)("pactl", ["info"], { env: inEnglish() }).then(
    ({ stdout }) => /^Default Source: (.*)$/m.exec(stdout)?.[1] ?? "",
    () => undefined,
  );

/**
 * Makes up for two things that Chromium misses about PulseAudio and PipeWire. They move an open microphone's stream
 * without a word, even onto the speaker's output, when a source goes or the default changes. And once the server
 * has restarted, Chromium never connects to it again.
 */
export async function watchSoundServer(onSourcesChanged: (defaultIsSpeaker: boolean) => void): Promise<void> {
  const first = process.platform === "linux" ? await defaultSource() : undefined;
  if (first === undefined) return;
  if (isSpeaker(first)) onSourcesChanged(true);
  const tell = async () => onSourcesChanged(isSpeaker(await defaultSource()));
  for (;;) {
    const events = spawn("pactl", ["subscribe"], { env: inEnglish(), stdio: ["ignore", "pipe", "ignore"] });
    const end = () => events.kill();
    process.once("exit", end);
    createInterface(events.stdout).on("line", (line) => {
      if (/'change' on server|'remove' on source #/.test(line)) void tell();
    });
    await once(events, "close");
    process.off("exit", end);

    do await sleep(retryMs);
    while ((await defaultSource()) === undefined);
    const soundService = app.getAppMetrics().find(({ serviceName }) => serviceName === "audio.mojom.AudioService");
    if (soundService) process.kill(soundService.pid, "SIGKILL"); // Chromium starts another.
    await tell();
  }
}
