import { numberOf } from "../../src/agent/commands/words.ts";
import { bestMatches } from "../../src/agent/names.ts";
import { hearAmong } from "../../src/agent/second-hearing.ts";
import { requestsIn } from "../../src/voice/hearing/recording.ts";
import { expectedMeaning, meaningOf } from "../data/meanings.ts";
import { rowsOf } from "../data/tables.ts";
import { share } from "../report.ts";
import type { Bench, Row } from "./bench.ts";

const stepsOf = (meaning: string) => meaning.split(" ; ").map((step) => /^(\S+) ?(.*)$/.exec(step).slice(1));

const takesName = /^(open|switch|quit|(right-|double-)?click|(un)?check|hover|drag|choose|scroll-to|forget)$/;
const takesText = /^(type|fill|search|find|replace|remember|go)$/;
/** "Flat 12" and "flat twelve" are the same words. */
const bare = (text: string) =>
  text.replace(/[a-z]+/g, (word) => String(numberOf(word) ?? word)).replace(/[^a-z0-9]/g, "");

/**
 * `right` if Sayso would do what was meant. `nothing` if it would do nothing: it took the words for no command, or they
 * name nothing on the screen, which holds every name of the set and every word to be replaced. `miswritten` if only the free text differs.
 */
function judge(meant: string, heard: string | undefined, names: readonly string[]) {
  if (heard === undefined) return "nothing";
  const [wanted, got] = [stepsOf(meant), stepsOf(heard)];
  const verdicts = got.map(([kind, rest], index) => {
    const [wantedKind, wantedRest] = wanted[index] ?? [];
    if (kind === wantedKind && rest === wantedRest) return "right";
    // No grid is up, unless the command was about one.
    if (kind === "click-here" && wantedKind !== "number") return "nothing";
    if (kind === "replace" && !names.includes(rest.split(" > ")[0])) return "nothing";
    if (takesName.test(kind)) {
      const found = rest.split(" > ").map((name) => bestMatches(name, names, (known) => [known]));
      if (found.some((matches) => matches.length === 0)) return "nothing";
      const isMeant = kind === wantedKind && wantedRest.split(" > ").every((name, at) => found[at]?.includes(name));
      return isMeant ? "right" : "wrong";
    }
    if (kind !== wantedKind || !takesText.test(kind)) return "wrong";
    return bare(rest) === bare(wantedRest) ? "right" : "miswritten";
  });
  const worst = ["wrong", "nothing", "miswritten"].find((verdict) => verdicts.includes(verdict));
  return worst ?? (got.length === wanted.length ? "right" : "wrong");
}

/** Up to 300 everyday phrasings, evenly spread over their set, after the wake phrase, through the live pipeline. */
export async function* spokenCommands(bench: Bench): AsyncIterable<Row> {
  const all = rowsOf("phrasings", bench.part);
  const rows = all.filter((_, at) => at % Math.ceil(all.length / 300) === 0);
  const meanings = new Map(rows.map(({ text, meaning }) => [`Computer, ${text}`, expectedMeaning(meaning)]));
  const steps = [...meanings.values()].flatMap(stepsOf).filter(([kind]) => takesName.test(kind));
  const replaced = [...meanings.values()].flatMap((meaning) => /^replace (.+) > /.exec(meaning)?.[1] ?? []);
  const names = [...new Set([...steps.flatMap(([, rest]) => rest.split(" > ")), ...replaced])];
  const apps = [...new Set(steps.filter(([kind]) => /open|switch|quit/.test(kind)).map(([, app]) => app))];
  const clean = await bench.spoken([...meanings.keys()], { inTurns: true });

  for (const [items, where] of [
    [clean, "clean"],
    [bench.inNoise(clean), `${bench.noiseName} at 10 dB`],
  ]) {
    const counts = { right: 0, miswritten: 0, nothing: 0, wrong: 0 };
    for (const { name, text, sound } of items) {
      const hearings = await bench.listen(sound, "computer", apps);
      const verdictOn = (words) => judge(meanings.get(text), words && meaningOf(words), names);
      let [heard] = requestsIn(hearings);
      const request = hearings.find(({ type }) => type === "request");
      if (request && verdictOn(heard) === "nothing") heard = (await hearAmong(request, names)) ?? heard;
      const verdict = verdictOn(heard);
      counts[verdict]++;
      if (verdict !== "right")
        bench.note(verdict, name, text.slice(10), "=>", heard ?? hearings.map(({ type, text }) => text ?? type).join());
    }
    const row = (what, count, goal?) => ({
      measure: `spoken commands, ${where}: ${what}`,
      result: share(count, items.length),
      goal,
    });
    yield row("right", counts.right, "≥ 95%");
    yield row("right action, but its free text misheard", counts.miswritten);
    yield row("wrong action", counts.wrong, "≤ 1%");
  }
}
