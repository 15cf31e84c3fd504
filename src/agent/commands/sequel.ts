import { fromSpeech } from "./from-speech.ts";
import { commandsIn } from "./parse.ts";

const commandsSaid = (words: string) => commandsIn(fromSpeech(words));

/** What is asked by words that came a pause after others: "open the Tools menu, … then Spelling" is "click Spelling". */
export function requestInSequel(before: string, sequel: string): string | undefined {
  if (commandsSaid(sequel).length > 0) return sequel;
  if (commandsSaid(before).at(-1)?.kind !== "click") return undefined;
  const whole = commandsSaid(`${before.replace(/[.,]$/, "")}, ${sequel}`).at(-1);
  return whole?.kind === "choose" ? whole.path.map((entry) => `click ${entry}`).join(", then ") : undefined;
}
