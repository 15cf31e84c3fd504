import { lettersOf } from "./spelling.ts";
import { parseTerm } from "./terms.ts";
import type { Grammar, Vocabulary } from "./vocabulary.ts";

/** A move to a node. `bonus` is added to the log-probability of a text that makes it. */
type Step = Readonly<{ to: number; bonus: number }>;

/** A step that is made by hearing these letters. */
export type Way = Step & Readonly<{ letters: string; spelling: string; isName?: boolean }>;

/** All the ways on from a node: by each beginning of their letters, and by any word at all. */
export type Junction = Readonly<{
  ways: ReadonlyMap<string, readonly Way[]>;
  anyWord: readonly Step[];
  isEnd: boolean;
}>;

export type WordGraph = (node: number) => Junction;

export const commandNode = 0;
const endNode = 1;
/** Where a request starts. It is either a command or free talk. */
export const requestNode = -1;
const talkNode = -2;

// Leaving the grammar has a cost. Keeping to it earns little, or the search would make up commands for their bonus.
const talkCost = 7;
const proseCost = 3;
const ownWordsCost = 2;
const wordBonus = (letters: string) => Math.min(letters.length, 6) * 0.2;
// A long name can be trusted with a larger bonus, since little else sounds like it.
const nameBonus = (letters: string) => Math.min(letters.length, 10) * 1.35;
const markBonus = 6;
/** In a second hearing, the words that came to nothing would else crowd all others out of the beam. */
const heardWordCost = 0.5;

const isOpen = (word: string) => word === "*" || word === "#";

const favour = (spelling: string, bonusOf: (letters: string) => number, letters = lettersOf(spelling)) => ({
  spelling,
  letters,
  bonus: bonusOf(letters),
});

function waysToSay(term: string, bonusOf: (letters: string) => number) {
  const { spelling, sounds } = parseTerm(term);
  return sounds.map((sound) => favour(spelling, bonusOf, sound));
}

/** Joins the grammar and a vocabulary. Each junction is worked out when it is first reached. */
export function wordGraph(grammar: Grammar, vocabulary: Vocabulary): WordGraph {
  const { names, terms, closed, marks } = vocabulary;
  const edges: Grammar = [
    ...grammar,
    [requestNode, "", commandNode],
    [requestNode, "*", talkNode],
    [talkNode, "*", talkNode],
    [talkNode, "", endNode],
  ];
  const edgesFrom = Map.groupBy(edges, ([from]) => from);
  const preferred = [
    ...terms.flatMap((term) => waysToSay(term, nameBonus)),
    ...(marks ?? []).flatMap((mark) => waysToSay(mark, () => markBonus)),
  ];
  const junctions = new Map<number, Junction>();

  const anyWordStep = ([from, , to]: Grammar[number]): Step => ({
    to,
    bonus: from === to ? 0 : -(to !== talkNode ? ownWordsCost : marks ? proseCost : talkCost),
  });

  function waysBy(edge: Grammar[number]): Way[] {
    const [, word, to] = edge;
    const { bonus } = anyWordStep(edge);
    if (isOpen(word)) {
      const inView = (closed?.inView ?? []).map((spelling) => favour(spelling, wordBonus));
      const heard = ((word === "*" && closed?.heard) || []).map((spelling) => favour(spelling, () => -heardWordCost));
      const ways = [...preferred, ...inView, ...heard];
      return ways.map((way) => ({ ...way, to, bonus: bonus + way.bonus, isName: true }));
    }
    return (word === "@" ? names : [word]).map((spelling) => {
      const letters = lettersOf(spelling);
      return { letters, spelling, to, isName: word === "@", bonus: (word === "@" ? nameBonus : wordBonus)(letters) };
    });
  }

  function junctionAt(node: number): Junction {
    const reached = new Set([node]);
    for (const from of reached) for (const [, word, to] of edgesFrom.get(from) ?? []) if (word === "") reached.add(to);
    const onward = [...reached].flatMap((from) => edgesFrom.get(from) ?? []).filter(([, word]) => word !== "");
    return {
      ways: byBeginnings(onward.flatMap(waysBy)),
      anyWord: closed ? [] : onward.filter(([, word]) => isOpen(word)).map(anyWordStep),
      isEnd: reached.has(endNode),
    };
  }

  return (node) => junctions.getOrInsertComputed(node, junctionAt);
}

export function byBeginnings(ways: readonly Way[]): Junction["ways"] {
  const index = new Map<string, Way[]>();
  for (const way of ways.filter(({ letters }) => letters !== "")) {
    for (let length = 0; length <= way.letters.length; length++)
      index.getOrInsert(way.letters.slice(0, length), []).push(way);
  }
  return index;
}
