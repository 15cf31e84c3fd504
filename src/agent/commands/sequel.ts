import { fromSpeech } from "./from-speech.ts";
import { commandsIn, readRequest } from "./parse.ts";

/** What is asked by words that came a pause after others: "open the Tools menu, … then Spelling" is "click Spelling". */
export function requestInSequel(before: string, sequel: string): string | undefined {
  const { route } = readRequest(fromSpeech(sequel));
  if (route !== "model") return route === "direct" ? sequel : undefined;
  if (commandsIn(fromSpeech(before)).at(-1)?.kind !== "click") return undefined;
  const whole = commandsIn(fromSpeech(`${before.replace(/[.,]$/, "")}, ${sequel}`)).at(-1);
  return whole?.kind === "choose" ? whole.path.map((entry) => `click ${entry}`).join(", then ") : undefined;
}
