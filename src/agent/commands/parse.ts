import { requireWithinLimit } from "../../core/request-limit.ts";
import type { Routine } from "../../core/routines.ts";
import { bestMatches } from "../names.ts";
import { readClause, readGreedily, withoutOpening } from "./clause.ts";
import type { Command, Control } from "./command.ts";
import type { Meaning } from "./match.ts";
import { isRoomTalk } from "./room-talk.ts";
import { retraction } from "./sentences.ts";
import { maxWords, plainOf, type Word, wordsOf } from "./words.ts";

/** How a request's wording is understood, before any name is looked up. */
export type Reading = Readonly<
  | { route: "direct"; steps: readonly Command[] }
  | { route: "control"; steps: readonly [Control] }
  | { route: "routine"; steps: Routine["steps"]; name: string }
  | { route: "model" | "none"; steps: readonly [] }
>;

export function readRequest(request: string, routines: readonly Routine[] = []): Reading {
  requireWithinLimit(request);
  const words = wordsOf(request);
  if (words.length === 0) return { route: "none", steps: [] };
  const chain = readChain(request, words, new Map());
  // Only text to be typed can run on past the words that were read.
  const meanings = words.length < maxWords || chain?.at(-1)?.kind === "type" ? chain : undefined;
  const [first] = meanings ?? [];
  if (first?.kind === "control" && meanings?.length === 1) return { route: "control", steps: [first] };

  // A routine keeps its name if a later release makes a command of the same words.
  const mayBeRoutine = !meanings || (first?.kind === "open" && meanings.length === 1);
  const routine = findRoutine(request, words, routines, mayBeRoutine ? "by sound" : "exactly");
  if (routine) return { route: "routine", steps: routine.steps, name: routine.name };
  const steps = meanings?.filter((meaning) => meaning.kind !== "control");
  return steps && steps.length === meanings?.length ? { route: "direct", steps } : { route: "model", steps: [] };
}

/** The steps of a request that takes the direct route, and none for any other. */
export function commandsIn(request: string): readonly Command[] {
  const reading = readRequest(request);
  return reading.route === "direct" ? reading.steps : [];
}

function findRoutine(
  request: string,
  words: readonly Word[],
  routines: readonly Routine[],
  how: "exactly" | "by sound",
): Routine | undefined {
  const said = plainOf(withoutOpening(request, words)).replace(/ please$/, "");
  if (how === "exactly") return routines.find(({ name }) => plainOf(wordsOf(name)) === said);
  const bare = said.replace(/^(run|do|start|play)( the| my)?( routine)? | routine$/g, "");
  // Joined up, a name can match only whole.
  const named = (name: string) =>
    bestMatches(name.replaceAll(" ", ""), routines, (routine) => [plainOf(wordsOf(routine.name)).replaceAll(" ", "")]);
  const [routine, other] = [said, bare].map(named).find((found) => found.length > 0) ?? [];
  return other ? undefined : routine;
}

const joiners = ["and", "then", "followed"];
/** "A hundred and six" and "hold control and press A" are one command each. */
const beforeNoJoint = [
  ...joiners,
  "hundred",
  "thousand",
  "control",
  "shift",
  "alt",
  "command",
  "click",
  "drag",
  "key",
  "ctrl",
];

/** "Open the Size list and pick Medium" is one step, also where another follows. */
const withinChoice = /^(menu|list|dropdown|down) (and )?(then )?(choose|select|pick)\b/;

/** A command matches the whole request or not at all. "And" joins two commands only if both sides are commands. */
function readChain(
  request: string,
  words: readonly Word[],
  known: Map<number, Meaning[] | undefined>,
): Meaning[] | undefined {
  return known.getOrInsertComputed(words.length, () => readUnknownChain(request, words, known));
}

function readUnknownChain(
  request: string,
  words: readonly Word[],
  known: Map<number, Meaning[] | undefined>,
): Meaning[] | undefined {
  const opened = withoutOpening(request, words);
  if (isRoomTalk(request, opened)) return undefined;
  const greedy = readGreedily(request, opened) ?? typedSymbols(request, opened);
  if (greedy) return greedy;
  if (opened[0]?.plain === "type") return undefined;

  const split = (isJoint: (word: Word, before: Word, rest: readonly Word[]) => boolean) => {
    for (const [at, word] of opened.slice(0, 40).entries()) {
      const before = opened[at - 1];
      const head = before && isJoint(word, before, opened.slice(at)) && readClause(request, opened.slice(0, at));
      const tail = head && readChain(request, opened.slice(at), known);
      // "Save and continue" is a name.
      const endsInYes = tail && tail[0]?.kind === "control" && tail[0].word === "yes";
      if (head && tail && !endsInYes) return [...head, ...tail];
    }
    return undefined;
  };
  const joins = ({ plain }: Word, before: Word) => joiners.includes(plain) && !beforeNoJoint.includes(before.plain);
  return (
    split((word, before, rest) => joins(word, before) && !withinChoice.test(plainOf([before, ...rest.slice(0, 3)]))) ??
    split(joins) ??
    readClause(request, words) ??
    split(
      ({ start }, before, rest) => /[,.;!]/.test(request.slice(before.end, start)) && !retraction.test(plainOf(rest)),
    )
  );
}

/** Text such as "?!" has no words to match. */
function typedSymbols(request: string, [verb, next]: readonly Word[]): Meaning[] | undefined {
  const text = verb?.plain === "type" && !next ? request.slice(verb.end).replace(/^\S*\s?/, "") : "";
  return text ? [{ kind: "type", text }] : undefined;
}
