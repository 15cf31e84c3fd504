import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { end, type Processes, until } from "./processes.ts";

const rawFormat = (sampleRateHz) => ["--raw", "--format=float32le", "--channels=1", `--rate=${sampleRateHz}`];

/** A sound server with a room to speak into, a microphone that hears the room, and a speaker to record. */
export async function openRoom(processes: Processes, run, { microphone = true, speaker = true } = {}) {
  const socket = join(processes.env.XDG_RUNTIME_DIR, "pulse-socket");
  processes.env.PULSE_SERVER = `unix:${socket}`;
  const sink = (name) =>
    `module-null-sink sink_name=${name} rate=48000 norewinds=1 sink_properties=device.description=${name}`;
  const modules = [
    ...(speaker ? [sink("speaker")] : []),
    ...(microphone
      ? [
          sink("room"),
          "module-remap-source master=room.monitor source_name=microphone source_properties=device.description=microphone",
        ]
      : []),
    `module-native-protocol-unix auth-anonymous=1 socket=${socket}`,
  ];
  const server = processes.spawn("pulseaudio", [
    ...["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"],
    ...modules.map((module) => `--load=${module}`),
  ]);
  await until("the sound server", () => existsSync(socket));
  if (speaker) await run("pactl", ["set-default-sink", "speaker"]);
  if (microphone) await run("pactl", ["set-default-source", "microphone"]);

  const room = {
    server,
    /** Plays a clip where the microphone hears it, and resolves when it has been played. */
    async play({ samples, sampleRateHz }) {
      const player = processes.spawn("pacat", ["--device=room", "--latency-msec=200", ...rawFormat(sampleRateHz)], {
        stdio: ["pipe", "ignore", "ignore"],
      });
      player.stdin.end(Buffer.from(samples.buffer, samples.byteOffset, samples.byteLength));
      await once(player, "exit");
    },
    /** Records the speaker, or the room. `onSamples` gets the sound as it arrives; `stop` gives all of it. */
    async record(device = "speaker", onSamples = (_samples) => {}) {
      const sampleRateHz = 16_000;
      const recorder = processes.spawn(
        "parec",
        [`--device=${device}.monitor`, "--latency-msec=10", ...rawFormat(sampleRateHz)],
        {
          stdio: ["ignore", "pipe", "ignore"],
        },
      );
      const samplesOf = (bytes) => new Float32Array(Uint8Array.from(bytes).buffer, 0, bytes.length >> 2);
      const chunks = [];
      recorder.stdout.on("data", (chunk) => {
        chunks.push(chunk);
        onSamples(samplesOf(chunk));
      });
      await once(recorder.stdout, "data");
      return {
        async stop() {
          await end(recorder);
          return { samples: samplesOf(Buffer.concat(chunks)), sampleRateHz };
        },
      };
    },
    /** Lets the microphone hear the speaker, as in a room without headphones. */
    addEcho: () =>
      run("pactl", ["load-module", "module-loopback", "source=speaker.monitor", "sink=room", "latency_msec=30"]),
    /** Resolves once the speaker has been silent for a moment. */
    async untilQuiet() {
      let quietSamples = 0;
      const recording = await room.record("speaker", (samples) => {
        quietSamples = samples.some((sample) => Math.abs(sample) > 0.01) ? 0 : quietSamples + samples.length;
      });
      await until("silence", () => quietSamples > 9000);
      await recording.stop();
    },
  };
  return room;
}
