import { anyWord } from "./words.ts";

// Each of these could also be right as it was heard, so they are tried only once that has come to nothing.

const verb = anyWord("press hit click type scroll select open snap maximi[sz]e minimi[sz]e switch_to go_to");
const menu = anyWord("file edit view insert format tools help table data window go search document bookmarks history");

const respellings: readonly (readonly [heard: RegExp, meant: string])[] = [
  [new RegExp(`(?<=\\w)(?<!\\b(?:and|then|right|double)) (${verb})[ -](?=\\w)`, "gi"), ", $1 "],
  [new RegExp(`(?<=\\b(?:choose|pick|select|(?:go|navigate) to) ${menu}) (?=\\w)`, "i"), ", "],
  [/(?<=\bselect (?:all|everything|that)) (?=(?:copy|cut)\b)|(?<=^\w+ menu) (?=\w)/i, ", "],
  [/(?<=^(?:select|choose|pick) .{1,40}) and (?=\S)/i, " in "],
  // In writing, a capital tells that "the link Next" is not called "link next".
  [/(?<=\bthe (?:button|link|option|menu item)) (?=\w)/i, " called "],
  [/(?<=\b(?:click|press|tick|check|uncheck|untick) .{1,60}) (?:again|too)\W*$/i, ""],
  [/^on[ -](?=type\b)/i, "um, "],
  [/^(open|visit)(?=[a-z]+\.(?:com|org|net)\b)/i, "$1 "],
  [/^right (?=\w)/i, "right, "],
  [/(?<=^|\b(?:and|then|please|you),? )tight,? /i, "type "],
  [/(?<=\b(?:press|hit) (?:the )?)(?:queue|cue)\b/i, "Q"],
  [/(?<=\b(?:control|shift|alt|command),? )(?:as|is|us)\b/i, "S"],
  [/(?<=\b(?:control|shift|alt|command),? )in(?=\W*$)/i, "N"],
];

/** Other ways to write the same sounds: with a comma that was not heard, or a word that the recogniser always prefers. */
export const otherSpellingsOf = (heard: string): string[] =>
  respellings.map(([pattern, meant]) => heard.replace(pattern, meant)).filter((other) => other !== heard);
