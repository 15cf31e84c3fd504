import { PlainError } from "../core/errors.ts";
import { startSpeaker } from "../link/overlay-process.ts";
import { findSpeaker } from "../store/models.ts";
import { readSettings } from "../store/settings.ts";
import { startMouth } from "../voice/speaking/mouth.ts";

export async function sayAloud(text: string): Promise<void> {
  const { voice } = await readSettings();
  const model = await findSpeaker(voice);
  const speaker = await startSpeaker();
  const failing = new AbortController();
  speaker.onReport((report) => report.type === "problem" && failing.abort(new PlainError(report.text)));
  const mouth = await startMouth(model, voice.speed);
  try {
    const playing: Promise<void>[] = [];
    for await (const clip of mouth.synthesise(text, failing.signal))
      playing.push(speaker.play(clip, () => {}, failing.signal));
    await Promise.all(playing);
    failing.signal.throwIfAborted();
  } finally {
    await Promise.all([mouth.close(), speaker.close()]);
  }
}
