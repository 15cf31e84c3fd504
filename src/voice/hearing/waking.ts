import type { OnDemand } from "./on-demand.ts";
import type { Recognition } from "./recognition.ts";
import type { Checker, SpeechModel } from "./speech-model.ts";
import { lettersOf, wordsOf } from "./spelling.ts";
import { freelyHeard, type Sound, secondsOf } from "./steering.ts";
import { beginsWith, isCall, isRare, type WakeVerdict } from "./wake.ts";
import { isFoundBeforeCommand, isFoundWhenTold, isLoneCall, isLoneRhyme } from "./wake-check.ts";

type Judges = Readonly<{
  transcribe(): Promise<Recognition>;
  isMidSpeech: boolean;
  withChecker: OnDemand<Checker> | undefined;
}>;

type Rest = Recognition | "undecided" | undefined;

const longestLoneSeconds = 1.4;
/** Of a command that is to bear the phrase out. A likely phrase has other ways to pass. */
const mostDoubt = { likely: 1, possible: 1.3, blurred: 1.3, faint: 0.75, unlikely: 1.5 };
/** Words that are cut short are easily steered into a command, so they must be surer. */
const mostDoubtMidSpeech = 0.5;

/**
 * Weighs the sound of the wake phrase together with what follows it. Gives those words if Sayso is being called, and
 * `undecided` if only the rest of the sentence can tell.
 */
export async function restIfWoken(model: SpeechModel, sound: Sound, phrase: string, judges: Judges): Promise<Rest> {
  const verdict = await beginsWith(model, sound.start, sound.samples, phrase);
  const rest = await restByRecogniser(model, sound, phrase, verdict === "certain" ? "likely" : verdict, judges);
  const { isMidSpeech, withChecker } = judges;
  if (isMidSpeech || secondsOf(sound) >= longestLoneSeconds || rest === "undecided") return rest;
  if (rest && verdict === "certain") return rest;
  if (rest?.text && !(await isWrittenTwice(model, sound, phrase, rest.text))) return rest;

  const isHeard = rest !== undefined || (withChecker && (await isLoneCall(model, sound, phrase, withChecker)));
  const isCalled = isHeard && !(withChecker && (await isLoneRhyme(model, sound, phrase, withChecker)));
  return isCalled ? { text: "", doubt: 0 } : undefined;
}

async function restByRecogniser(
  model: SpeechModel,
  sound: Sound,
  phrase: string,
  verdict: Exclude<WakeVerdict, "certain">,
  { transcribe, isMidSpeech, withChecker }: Judges,
): Promise<Rest> {
  const { start } = sound;
  if (verdict === "no") return undefined;
  if (verdict === "outdone") {
    if (isMidSpeech) return "undecided";
    // In one breath, "Computer, scroll down" and "Computers scroll down" are the same sound.
    const rest = await transcribe();
    if (!rest.isCommand || wordsOf(rest.text).length < 2) return undefined;
    return rest.isPlainCommand || (await isFoundBeforeCommand(sound, phrase, withChecker)) ? rest : undefined;
  }
  const isConfirmed = async () => isRare(model, phrase) && isFoundWhenTold(sound, phrase, withChecker);
  if (verdict === "unlikely" && !(await isConfirmed())) return undefined;

  const isCalled = async () => verdict === "likely" && isCall(model, start, phrase);
  // Words that are cut short are of no use but to bear the phrase out.
  if (isMidSpeech && (await isCalled())) return { text: "", doubt: 0 };

  const rest = await transcribe();
  const words = wordsOf(rest.text).length;
  const isBorneOut = rest.isCommand && rest.doubt < (isMidSpeech ? mostDoubtMidSpeech : mostDoubt[verdict]);
  if (isBorneOut && (words > 1 || (verdict !== "faint" && !isMidSpeech))) return rest;
  if (!isMidSpeech && (await isCalled())) return rest;

  const unwoken =
    isMidSpeech && (rest.isCommand || verdict === "likely" || verdict === "possible") ? "undecided" : undefined;
  // Made to hear the phrase in a poor sound of it, the model may go on to write that sound a second time.
  if (words > 0 && rest.doubt <= 1.3) return unwoken;
  // Noise after the phrase passes for speech, but so does the rest of a sentence.
  const mayBeAlone = verdict === "likely" || (verdict !== "blurred" && verdict !== "faint" && !isMidSpeech);
  const isAlone = mayBeAlone && (words === 0 || secondsOf(sound) < longestLoneSeconds);
  return (isAlone && !(await holdsMore(model, sound, phrase))) || (await isConfirmed())
    ? { ...rest, text: "" }
    : unwoken;
}

/** Whether the model, left to itself, hears more than a greeting and a word as long as the phrase: "Cuter than a kitten". */
const holdsMore = async (model: SpeechModel, sound: Sound, phrase: string) =>
  (await lettersIn(model, sound)) > lettersOf(phrase).length + 2;

/** Whether the sound has no room for both the phrase and the `rest`, which is then the phrase again: "Computer, continue". */
async function isWrittenTwice(model: SpeechModel, sound: Sound, phrase: string, rest: string): Promise<boolean> {
  const [ofPhrase, ofRest] = [lettersOf(phrase).length, lettersOf(rest).length];
  return ofRest >= ofPhrase - 2 && (await lettersIn(model, sound)) <= Math.max(ofPhrase, ofRest) + 2;
}

/** How many letters the model hears by itself, but for a greeting and repeated words. */
async function lettersIn(model: SpeechModel, sound: Sound): Promise<number> {
  const own = await freelyHeard(model, { ...sound, wakePhrase: undefined });
  const words = wordsOf(own?.text ?? "").map(({ letters }) => letters.replace(/^(hey|okay|ok)$|s$/, ""));
  return [...new Set(words)].join("").length;
}
