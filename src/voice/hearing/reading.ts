import { lettersOf } from "./spelling.ts";
import type { Junction, Way, WordGraph } from "./word-graph.ts";

/** One way to take a text as a walk through the word graph. `letters` are those heard since the last junction. */
type Walk = Readonly<{ at: Junction; letters: string; start: number; bonus: number; taken: Taken | undefined }>;
type Taken = Readonly<{ way: Way; start: number; end: number; earlier: Taken | undefined }>;

/** For a command that stops short. The rest may follow a pause, so it is less than for leaving the grammar. */
const unfinishedCost = 5.5;
const lastWord = /([\p{L}\p{N}][\p{L}\p{N}']*)([^\p{L}\p{N}]*)$/u;

/** Reads texts against the word graph. They share their beginnings, so each beginning is walked once. */
export function createReader(junctionAt: WordGraph, first: Junction) {
  const known = new Map<string, readonly Walk[]>();

  function walksOf(text: string): readonly Walk[] {
    let walks = known.get(text);
    if (!walks) {
      const { 1: word, index = 0 } = lastWord.exec(text) ?? ({} as Partial<RegExpExecArray>);
      walks = word
        ? advance(walksOf(text.slice(0, index)), word, index)
        : [{ at: first, letters: "", start: 0, bonus: 0, taken: undefined }];
      known.set(text, walks);
    }
    return walks;
  }

  function advance(walks: readonly Walk[], word: string, index: number): Walk[] {
    const begun: Walk[] = [];
    const arrived = new Map<number, Walk>();
    function arrive(node: number, bonus: number, taken: Taken | undefined) {
      if (bonus <= (arrived.get(node)?.bonus ?? -Infinity)) return;
      arrived.set(node, { at: junctionAt(node), letters: "", start: 0, bonus, taken });
    }

    const heard = lettersOf(word);
    for (const walk of walks) {
      const { at, bonus, taken } = walk;
      const letters = walk.letters + heard;
      const start = walk.letters ? walk.start : index;
      if (!walk.letters) for (const step of at.anyWord) arrive(step.to, bonus + step.bonus, taken);
      // A number in digits fits wherever a number in words does.
      const ones = !walk.letters && /^\d+$/.test(heard) ? (at.ways.get("one") ?? []) : [];
      for (const way of ones) if (way.letters === "one") arrive(way.to, bonus + way.bonus, taken);

      const ways = (heard && at.ways.get(letters)) || [];
      if (ways.length > 0) begun.push({ ...walk, letters, start });
      for (const way of ways) {
        if (way.letters !== letters) continue;
        arrive(way.to, bonus + way.bonus, { way, start, end: index + word.length, earlier: taken });
      }
    }
    return [...arrived.values(), ...begun];
  }

  const waysOn = ({ at, letters }: Walk) => at.ways.get(letters) ?? [];

  /** A word that is only begun promises a share of its bonus, which keeps it in the beam. */
  const promiseOf = (walk: Walk) =>
    (walk.letters ? waysOn(walk) : []).reduce(
      (most, way) => Math.max(most, (way.bonus * walk.letters.length) / way.letters.length),
      0,
    );

  const finalBonusOf = ({ at, letters, bonus }: Walk) =>
    letters ? -Infinity : bonus - (at.isEnd ? 0 : unfinishedCost);

  /** The ways by which a finished text does best, from its last to its first. */
  function* takenBy(text: string): Iterable<Taken> {
    const [best] = walksOf(text).toSorted((a, b) => finalBonusOf(b) - finalBonusOf(a));
    for (let taken = best?.taken; taken; taken = taken.earlier) yield taken;
  }

  return {
    bonusOf: (text: string, ended: boolean): number =>
      Math.max(...walksOf(text).map((walk) => (ended ? finalBonusOf(walk) : walk.bonus + promiseOf(walk)))),

    /** The letters that would finish a word of the graph. */
    wantedAfter: (text: string): Set<string> =>
      new Set(walksOf(text).flatMap((walk) => waysOn(walk).map(({ letters }) => letters.slice(walk.letters.length)))),

    namesIn: (text: string): Way[] => [...takenBy(text)].map(({ way }) => way).filter(({ isName }) => isName),

    /** Spells the graph's words in a finished text as the graph does, and parts them from the next. */
    respell(text: string): string {
      let spelt = text;
      for (const { way, start, end } of takenBy(text)) {
        const heard = text.slice(start, end);
        const word = !way.isName && heard.toLowerCase() === way.spelling ? heard : way.spelling;
        spelt = spelt.slice(0, start) + word + spelt.slice(end).replace(/^-/, " ");
      }
      return spelt;
    },
  };
}
