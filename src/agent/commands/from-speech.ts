import { commandsIn } from "./parse.ts";
import { inWrittenForm } from "./written-form.ts";

/** Spoken, "type out hello" is about "hello". In "type out of office" and "type in the morning", every word is text. */
const particle =
  /(?<=^(?:(?!\btype\b).){0,200}\btype),? (?:out(?! of\b)|in(?! (?:the|an?|my|our|your|this|that|case|fact|order|short|addition|general|time|which)\b)),?(?= )/i;

/** The comma of "choose File, Print" cannot be heard. */
const menuWithoutComma =
  /(?<=\b(?:choose|pick) (?:file|edit|view|insert|format|tools|help))(?= (?!(?:menu|button|link|and|then|in|from|under|for|on|please)\b)\w)/i;

/** A request as its speaker meant it. A recogniser ends each with a full stop, which is no part of the text to be typed. */
export function fromSpeech(heard: string): string {
  const said = heard.trim().replace(particle, "");
  const typesSentences = /\btype\b.+[.!?] /is.test(said);
  const request = typesSentences ? said : said.replace(/(?<!\.)[.,]$/, "");
  const withComma = request.replace(menuWithoutComma, ",");
  const isPath = withComma !== request && commandsIn(withComma).some(({ kind }) => kind === "choose");
  return withWrittenText(isPath ? withComma : request);
}

/** Only what is to be written changes: "fill Age with forty-two", but not "click Twenty One Pilots". */
function withWrittenText(request: string): string {
  return commandsIn(request).reduce((text, step) => {
    const said = "text" in step ? step.text : "";
    const at = text.lastIndexOf(said);
    return at < 0 ? text : text.slice(0, at) + inWrittenForm(said, { alone: true }) + text.slice(at + said.length);
  }, request);
}
