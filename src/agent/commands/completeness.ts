import { readRequest } from "./parse.ts";
import { wordsOf } from "./words.ts";

const danglers = new Set(
  `the thee a an my and then or to with for in on of from into onto over at as please can could would you um uh er control shift alt
  open launch start switch go press hit type write fill replace choose select search find drag check spell double right show`.split(
    /\s+/,
  ),
);

/** These end in words of the person's own, or in a list, so more may follow. An app is mostly opened to do something in it. */
const openEnded = ["open", "switch", "type", "fill", "replace", "insert", "search", "find", "go", "remember", "choose"];

/** How finished a request sounds, which sets how long a silence must be to end it. */
export function judgeCompleteness(text: string): "complete" | "open" | "unfinished" {
  const { route, steps } = readRequest(text);
  const last = route === "direct" || route === "control" ? steps.at(-1) : undefined;
  const dangles = danglers.has(wordsOf(text).at(-1)?.plain ?? "the");
  // These are commands, but more often the start of one: "okay, … type", "choose File, … Print", "press F … five",
  // "keep scrolling … until", "press the Windows key … and E".
  if (/^\W*(ok|okay)\W*$|\bchoose \S+$|\bselect (file|edit|view|insert|format|tools|help)\W*$|\bF\W*$/i.test(text))
    return "open";
  if (/\b(context menu|(keep|start) scrolling|windows key|(go|move) (up|down|left|right))\W*$/i.test(text))
    return "open";
  // And "go to the Tools menu, … Spelling".
  if (/\b(go|head) (in)?to (the )?\w+ menu\W*$/i.test(text)) return "open";
  // So is "pick Economy … from the Class list".
  if (last?.kind === "click" && /\b(pick|choose)\b(?!.*\b(and|then)\b)/i.test(text)) return "open";
  // And "select Page Setup … from the File menu".
  if (last?.kind === "edit" && last.change === "select" && typeof last.span === "object" && "words" in last.span)
    return dangles ? "unfinished" : "open";
  if (!last) return dangles ? "unfinished" : "open";
  if (openEnded.includes(last.kind)) return dangles ? "unfinished" : "open";
  const isCutShort = /\b(and|then|click|on|(control|shift|alt)( key)?)\W*$/i.test(text) && last.kind !== "control";
  return isCutShort ? (last.kind === "click-here" ? "open" : "unfinished") : "complete";
}
