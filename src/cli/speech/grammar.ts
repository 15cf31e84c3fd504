import { closingWording, openingWording } from "../../agent/commands/clause.ts";
import { firstWordsOf } from "../../agent/commands/notation.ts";
import { families } from "../../agent/commands/table.ts";
import type { Grammar } from "../../voice/hearing/vocabulary.ts";

// The table of phrasings as the recogniser wants it. The graph only steers what is heard, so it may be loose: the
// parser still decides what is a command.

const upToTwelve = "one/two/three/four/five/six/seven/eight/nine/ten/eleven/twelve";
const number =
  `(${upToTwelve}/thirteen/fourteen/fifteen/sixteen/seventeen/eighteen/nineteen` +
  "|twenty/thirty/forty/fifty/sixty/seventy/eighty/ninety [one/two/three/four/five/six/seven/eight/nine])";
const modifier = "control/ctrl/alt/shift/command/super/windows";
const held = `${modifier} [key] [and [press/the]]`;
const letter = "a/b/c/d/e/f/g/h/i/j/k/l/m/n/o/p/q/r/s/t/u/v/w/x/y/z/zed";
const key =
  `(enter/return/escape/esc/tab/backspace/delete/del/insert/home/end/plus/minus/comma/slash|space [bar]` +
  `|[page/arrow/cursor] up/down/left/right [arrow]|[number] (zero|${number})|(f|function [key]) ${upToTwelve}|letter ${letter})`;
const unit = "word/words/line/lines/sentence/sentences/paragraph/paragraphs/character/characters/letter/letters";
const menu = "file/edit/view/insert/format/tools/help";
const label =
  `(${menu}|save [as]|ok/done/apply/accept/submit/send/retry/continue/cancel/close/open/search/next/back/reply/print` +
  "|settings/preferences|#)";
const target = `[the] ${label} [button/link/menu/checkbox/field/list/file/folder/slider|[tick/check/text] box|drop down]`;

/** What usually fills each slot, in the table's own notation, with # for any name. The others take any words. */
const fillings: Readonly<Record<string, string>> = {
  app: "[the/my] (@|text editor|file manager|calculator/browser/terminal|#) [app/application/program]",
  target,
  to: target,
  path: `(${menu}) ${label}|#`,
  address: "{words} [dot com/org/net/gov/edu/io/co]",
  number: `[a/one hundred [and]] ${number}|a/one hundred`,
  // A letter alone is more often a key's name misheard: "N" for End, "S" for Esc.
  keys: `[the] (${key}|${held} [${held}] (${key}|${letter})) [key/button] [together]`,
  letters: `${`[[capital] ${letter}] `.repeat(12)}(${letter}|{words})`,
  span:
    "(that/this/it/everything|all [of it|[of] the text]|it all|the whole thing|what i just said/typed" +
    `|line ${number}|(to the start/beginning/end|the rest) of the line/sentence/paragraph/document` +
    `|[the/my/that/those] [previous/last/next/following/this/current/whole] [${number}] ${unit} [above/below|before/after the cursor])`,
};

const opening = `[right/great/good/fine|${openingWording}] [${openingWording}]`;
const closing = `[once/twice|${number} times|one more time] [[right/for] now|again/here/there/thanks/cheers/altogether|as well] [${closingWording}] [please]`;
const alsoWritten = (word: string) => [
  word,
  word
    .replace(/(?<=\w{4})ise$/, "ize")
    .replace(/^ok$/, "okay")
    .replace(/^(for|back)ward$/, "$&s")
    .replace("dictation", "dictating"),
  ...(/^(up|down)$/.test(word) ? [`${word}ward`, `${word}wards`] : []),
];

/** A wording that is only a look ahead and a slot would let far too much pass for a command. */
const anchored = (wording: string) =>
  wording
    .replace(/^\(\?=(.*?)(?: \*)?\) (\{\w+\})$/, "($1) [$2]")
    .replace(/(?<=^\(control.*)\[\{keys\}/, `$&|${letter}`);

/** If a wording could open with any name, so could all talk. */
const opensPlainly = (wording: string) => !firstWordsOf(anchored(wording).replace(/\{number\}|\*/g, "word")).has("*");

/** With a wake phrase, that may come first, as it does in the transcript of a whole recording. */
export function commandGrammar(wakePhrase = ""): Grammar {
  const edges: [number, string, number][] = [];
  let nodes = 2;

  /** Adds the paths for a wording. A group's alternatives all start at its first node and meet at its last. */
  function add(wording: string, from: number, to: number): void {
    let group = { from, to, unheard: false };
    const outer: (typeof group)[] = [];
    let at = from;
    for (const [token] of wording.matchAll(/\{\w+\}|\(\?[=!]|[()[\]|]|[^\s()[\]|{}$]+/g)) {
      if (/^[([]/.test(token)) {
        outer.push(group);
        group = { from: at, to: nodes++, unheard: token.includes("?") };
        if (token === "[" || group.unheard) edges.push([at, "", group.to]);
        // What is only looked ahead at starts from a node that nothing reaches.
        if (group.unheard) group.from = at = nodes++;
      } else if (/^[)\]|]/.test(token)) {
        edges.push([at, "", group.to]);
        at = token === "|" ? group.from : group.to;
        if (token !== "|") group = outer.pop() ?? group;
      } else {
        const next = nodes++;
        addWord(token, at, next);
        at = next;
      }
    }
    edges.push([at, "", to]);
  }

  function addWord(token: string, from: number, to: number): void {
    const filling = token.startsWith("{") ? fillings[token.slice(1, -1)] : undefined;
    if (filling) add(filling, from, to);
    else if (token.startsWith("{")) edges.push([from, "*", to], [to, "*", to]);
    else if (token === "#") edges.push([from, "#", to], [to, "#", to]);
    else if (token === "*") edges.push([from, "#", to]);
    else for (const word of new Set(token.split("/").flatMap(alsoWritten))) edges.push([from, word, to]);
  }

  const [start, end, opened, said, closed] = [0, 1, nodes++, nodes++, nodes++];
  add(wakePhrase ? `[[hey/okay] ${wakePhrase.toLowerCase()}] ${opening}` : opening, start, opened);
  for (const wording of families
    .flatMap(({ phrasings }) => phrasings)
    .flatMap(({ wordings }) => wordings)
    .filter(opensPlainly))
    add(anchored(wording), opened, wording.includes("{rest}") ? end : said);
  add(closing, said, closed);
  add("", closed, end);
  add("and [then/afterwards|after that]|then", closed, opened);
  return edges;
}
