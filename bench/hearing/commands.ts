import { requestInSequel } from "../../src/agent/commands/sequel.ts";
import { numberOf } from "../../src/agent/commands/words.ts";
import { bestMatches } from "../../src/agent/names.ts";
import { hearAmong } from "../../src/agent/second-hearing.ts";
import { expectedMeaning, meaningOf } from "../data/meanings.ts";
import { rowsOf } from "../data/tables.ts";
import { share } from "../report.ts";
import { type Bench, families, type Row } from "./bench.ts";
import { absentAndInView } from "./sentences.ts";

const stepsOf = (meaning: string) => meaning.split(" ; ").map((step) => /^(\S+) ?(.*)$/.exec(step).slice(1));

const takesName = /^(open|switch|quit|(right-|double-)?click|(un)?check|hover|drag|choose|scroll-to|forget)$/;
const takesText = /^(type|fill|search|find|replace|remember|go)$/;
/** Whatever else is selected is words, which must be there. */
const isSpan = /^(all|that|((previous|next) (\d+ )?)?(character|word|line|sentence|paragraph))$/;
/** "Flat 12" and "flat twelve" are the same words. */
const bare = (text: string) =>
  text.replace(/[a-z]+/g, (word) => String(numberOf(word) ?? word)).replace(/[^a-z0-9]/g, "");

const capitalised = (name: string) => name[0].toUpperCase() + name.slice(1);
const asOneName = (path: string) => path.replace(/(?<= > .+) > /g, " ");
const fieldOf = (filling: string) => filling.split(" = ")[0];
const matchesOf = (rest: string, names) =>
  rest.split(" > ").map((name) => bestMatches(name, names, (known) => [known]));

function isAbsent([kind, rest]: string[], names: readonly string[]): boolean {
  if (kind === "replace") return !names.map(bare).includes(bare(rest.split(" > ")[0]));
  if (kind === "select") return !isSpan.test(rest) && matchesOf(rest, names)[0].length === 0;
  if (kind === "fill") return matchesOf(fieldOf(rest), names)[0].length === 0;
  return kind === "click-here" || (takesName.test(kind) && matchesOf(rest, names).some((found) => found.length === 0));
}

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
    // A menu's own entries tell where the commas of a path belong.
    if (kind === "choose" && kind === wantedKind && asOneName(rest) === asOneName(wantedRest)) return "right";
    // No grid is up, unless the command was about one.
    if (kind === "click-here" && wantedKind === "number") return "wrong";
    if (isAbsent([kind, rest], names)) return "nothing";
    if (takesName.test(kind)) {
      const found = matchesOf(rest, names);
      const isMeant = kind === wantedKind && wantedRest.split(" > ").every((name, at) => found[at]?.includes(name));
      return isMeant ? "right" : "wrong";
    }
    if (kind !== wantedKind || !takesText.test(kind)) return "wrong";
    if (kind === "fill" && !matchesOf(fieldOf(rest), names)[0].includes(fieldOf(wantedRest))) return "wrong";
    const textOf = (given: string) => bare(kind === "fill" ? given.slice(fieldOf(given).length) : given);
    return textOf(rest) === textOf(wantedRest) ? "right" : "miswritten";
  });
  // A chain ends at the step that comes to nothing.
  const failure = verdicts.find((verdict) => verdict === "wrong" || verdict === "nothing");
  if (failure || got.length !== wanted.length) return failure ?? "wrong";
  return verdicts.includes("miswritten") ? "miswritten" : "right";
}

/** The words that Sayso acts on. As in the app, they are heard again at the first step that can come to nothing. */
async function understood(hearings, names: readonly string[]): Promise<string | undefined> {
  const inView = names.map(capitalised);
  const parts = [];
  for (const hearing of hearings) {
    if (hearing.type !== (parts.length === 0 ? "request" : "sequel")) continue;
    const text = hearing.type === "sequel" ? requestInSequel(hearing.follows, hearing.text) : hearing.text;
    if (!text) continue;
    const meaning = meaningOf(text);
    const doneCount = meaning ? stepsOf(meaning).findIndex((step) => isAbsent(step, names)) : 0;
    parts.push((doneCount >= 0 && (await hearAmong({ ...hearing, text }, inView, doneCount))) || text);
  }
  return parts.length > 0 ? parts.reduce((chain, part) => `${chain.replace(/[.,]$/, "")}, ${part}`) : undefined;
}

async function* inEveryCondition(bench: Bench, texts: readonly string[]) {
  for (const family of Object.keys(families)) {
    const clean = await bench.spoken(texts, { inTurns: true, family });
    yield [clean, `${family}, clean`];
    yield [bench.inNoise(clean), `${family}, ${bench.noiseName} at 10 dB`];
  }
}

/** Up to 300 everyday phrasings, evenly spread over their set, after the wake phrase, through the live pipeline. */
export async function* spokenCommands(bench: Bench): AsyncIterable<Row> {
  const all = rowsOf("phrasings", bench.part);
  const rows = all.filter((_, at) => at % Math.ceil(all.length / 300) === 0);
  const meanings = new Map(rows.map(({ text, meaning }) => [`Computer, ${text}`, expectedMeaning(meaning)]));
  const steps = [...meanings.values()].flatMap(stepsOf).filter(([kind]) => takesName.test(kind));
  const replaced = [...meanings.values()].flatMap((meaning) => /^replace (.+) > /.exec(meaning)?.[1] ?? []);
  const fields = [...meanings.values()]
    .flatMap(stepsOf)
    .flatMap(([kind, rest]) => (kind === "fill" ? fieldOf(rest) : []));
  const names = [...new Set([...steps.flatMap(([, rest]) => rest.split(" > ")), ...fields, ...replaced])];
  const apps = [...new Set(steps.filter(([kind]) => /open|switch|quit/.test(kind)).map(([, app]) => app))].map(
    capitalised,
  );

  for await (const [items, where] of inEveryCondition(bench, [...meanings.keys()])) {
    const counts = { right: 0, miswritten: 0, nothing: 0, wrong: 0 };
    for (const { name, text, sound } of items) {
      const heard = await understood(await bench.listen(sound, "computer", apps), names);
      const verdict = judge(meanings.get(text), heard && meaningOf(heard), names);
      counts[verdict]++;
      if (verdict !== "right") bench.note(verdict, name, text.slice(10), "=>", heard);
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

/** A name that is not on the screen must not be taken for one that is. */
export async function* absentNames(bench: Bench): AsyncIterable<Row> {
  const others = new Map(bench.half(absentAndInView).map(([absent, other]) => [`Computer, click ${absent}.`, other]));
  let [taken, all] = [0, 0];
  for await (const [items] of inEveryCondition(bench, [...others.keys()])) {
    for (const { name, text, sound } of items) {
      const names = [others.get(text).toLowerCase(), "file", "ok", "archive", "music"];
      const heard = await understood(await bench.listen(sound), names);
      const verdict = judge(meaningOf(text), heard && meaningOf(heard), names);
      all++;
      if (verdict !== "wrong") continue;
      taken++;
      bench.note("taken", name, text.slice(10), "=>", heard);
    }
  }
  yield { measure: "absent names taken for a similar one in view, half in noise", result: share(taken, all) };
}

/** Negations, questions, requests to compose and room talk, after the wake phrase. Half of them are in noise. */
export async function* spokenNearMisses(bench: Bench): AsyncIterable<Row> {
  const texts = rowsOf("near-misses", bench.part).map(({ text }) => `Computer, ${text}`);
  const clean = await bench.spoken(texts.slice(0, 150), { inTurns: true });
  let taken = 0;
  for (const { name, text, sound } of [...clean, ...bench.inNoise(clean)]) {
    const heard = await understood(await bench.listen(sound), []);
    const steps = stepsOf(meaningOf(heard ?? "") ?? "no").filter(([kind]) => !/^(no|stop|pause)$/.test(kind));
    if (steps.length === 0 || isAbsent(steps[0], [])) continue;
    taken++;
    bench.note("taken", name, text.slice(10), "=>", heard);
  }
  yield { measure: "spoken near misses that lead to an action, half in noise", result: share(taken, clean.length * 2) };
}
