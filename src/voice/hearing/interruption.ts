import type { Ear } from "./ear.ts";
import { isEcho, strangeWords } from "./echo.ts";
import type { Utterance } from "./utterance.ts";

/** With its lead-in and the pause after it. */
const shortWordMs = 1000;
/** Log-probabilities. What is hardly speech may be the rest of an echo, and must sound much more like the word. */
const leastChance = { ofSpeech: -14, ofBlip: -4 };

/** Whether the person said "stop" while Sayso was saying its `own` words. `text` is what was recognised. */
export async function isStopOver(
  own: readonly string[],
  text: string,
  utterance: Utterance,
  ear: Ear,
): Promise<boolean> {
  if (own.length === 0 || own.some((word) => word.startsWith("stop"))) return false;
  const { sound, isBlip, lengthMs } = utterance;
  const isShort = lengthMs < shortWordMs;
  // Within an echo, "stop" may be Sayso's own "top" or "step". Alone, it is the person's.
  const strange = strangeWords(text, isShort ? own.filter((word) => !isEcho("stop", [word])) : own);
  if (strange.at(-1) === "stop") return strange.length <= 3 && !/\b(don't|not)\b/i.test(text);
  // These have a meaning of their own: "no" denies a card, or else stops Sayso too.
  if (/^(no|yes|pause)$/.test(strange[0] ?? "") || (text && strange.length === 0)) return false;
  // The echo canceller leaves little of a short word but its vowel, so anything short that could be "stop" is.
  return isShort && ear.use().couldEndIn(sound, "stop", leastChance[isBlip ? "ofBlip" : "ofSpeech"]);
}
