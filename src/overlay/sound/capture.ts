import { microphoneRateHz } from "../../core/sound.ts";

/** Chromium's, and not yet in TypeScript's library. */
declare class MediaStreamTrackProcessor {
  constructor(options: { track: MediaStreamTrack; maxBufferSize: number });
  readonly readable: ReadableStream<AudioData>;
}

export interface Capture {
  readonly track: MediaStreamTrack;
  /** Whether the device is really sending. Frames cannot tell: a stalled device's are filled with zeros. */
  isDelivering(withinMs: number): Promise<boolean>;
  close(): void;
}

/** Opens one microphone, or the default. */
export async function capture(
  device: MediaDeviceInfo | undefined,
  onFrame: (samples: Float32Array) => void,
): Promise<Capture> {
  const stream = await navigator.mediaDevices.getUserMedia({
    audio: {
      deviceId: { exact: device?.deviceId ?? "default" },
      echoCancellation: true,
      autoGainControl: false, // It would lower the system's microphone volume and leave it so.
      noiseSuppression: false,
      channelCount: 1,
    },
  });
  const [track] = stream.getAudioTracks();
  if (!track) throw new Error("The microphone gave no track.");
  const deliveries = new MediaStreamTrackProcessor({ track, maxBufferSize: 1 }).readable.getReader();

  const context = new AudioContext({ sampleRate: microphoneRateHz });
  await context.audioWorklet.addModule("microphone.worklet.js");
  const frames = new AudioWorkletNode(context, "frames", {
    numberOfOutputs: 0,
    channelCount: 1,
    channelCountMode: "explicit",
  });
  let framesArrive = false;
  frames.port.onmessage = ({ data }) => {
    framesArrive = true;
    onFrame(data);
  };
  context.createMediaStreamSource(stream).connect(frames);

  async function delivers(): Promise<boolean> {
    for (framesArrive = false; !framesArrive;) {
      const { value } = await deliveries.read();
      if (!value) return false;
      value.close();
    }
    return true;
  }

  return {
    track,
    isDelivering: (withinMs) =>
      Promise.race([delivers(), new Promise<boolean>((resolve) => setTimeout(resolve, withinMs, false))]),
    close() {
      frames.port.onmessage = null;
      track.stop();
      void context.close();
    },
  };
}
