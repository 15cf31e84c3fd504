import { commandsIn } from "./parse.ts";
import { inWrittenForm } from "./written-form.ts";

/** Spoken, "type out hello" is about "hello". In "type out of office" and "type in the morning", every word is text. */
const particle =
  /(?<=^(?:(?!\btype\b).){0,200}\btype),? (?:out(?! of\b)|up(?! (?:to|and|until)\b)|the (?:words?|phrase|following)(?! (?:for|that|which|of|from|in|to)\b)|this(?=:)|in(?! (?:the|an?|my|our|your|this|that|case|fact|order|short|addition|general|time|which)\b))(?:[,:]|(?<=following)\.)?(?= )/i;

/** The comma of "choose File, Print" cannot be heard. */
const menuWithoutComma =
  /(?<=\b(?:choose|pick) (?:file|edit|view|insert|format|tools|help))(?= (?!(?:menu|button|link|and|then|in|from|under|for|on|please)\b)\w)/i;

/** Between the first words of a name, or between keys. Any other comma may set off a second thought. */
const strayComma =
  /(?<=^(?:click|(?:un)?(?:tick|check)) \w{1,20}),(?= (?:me|my|to|a|the|all|in|of|up)\b)|(?<=\b(?:control|shift|alt|command)),|,(?= (?:labell?ed|called|named) )/gi;
const slurredThe = /(?<=\b(?:in|from) )a(?= (?:\w+ ){1,3}(?:list|menu|drop[ -]?down|field|box)\b)/i;

/** A request as its speaker meant it. A recogniser ends each with a full stop, which is no part of the text to be typed. */
export function fromSpeech(heard: string): string {
  const said = heard
    .trim()
    .replace(particle, "")
    .replace(/(?<=^(?:\w+,? ){0,2})type the letters?,?(?=(?:[ -][a-z][,.]?){1,40}(?: please)?[.?]?$)/i, "spell")
    .replace(/(?<=\btype,? )"?c[,.]? ?(?:u|you)"?(?= (?:at|on|in|soon|later|tomorrow|next|then|there)\b)/i, "see you")
    // As they were heard, these would be other commands.
    .replace(/^and do(?= (?:my|the) last\b)/i, "undo")
    .replace(/^and(?= dictation\b)/i, "end")
    .replace(
      /(?<=^(?:\w+ you|please|now),? )and (?=(?:tick|check|do)\b)|(?<=^(?:\w+, )?)on[ -](?=tick\b|check\b)/i,
      "un",
    )
    .replace(/(?<=^(?:(?!\btype\b).){0,200}\b(?:box|button|link|field) (?:that says|called|labell?ed)),/i, "")
    .replace(/(?<=^(?:\w+,? )?(?:right|double)),(?= click)|(?<=^(?:next|previous|new|close)),(?= tab\b)/i, "");
  const typesSentences = /\btype\b.+[.!?] /is.test(said);
  const request = typesSentences ? said : said.replace(/(?<!\.)[.,]$/, "");
  return withWrittenText(withArticle(request) ?? withMenuComma(request) ?? withoutSlips(request) ?? request);
}

/** "Type a reply" is for a model, and "type of reply" would be typed as it stands. */
function withArticle(request: string): string | undefined {
  const mended = request.replace(/(?<=^(?:\w+ )?type )(?:of|and) (?=(.))/i, (_, next) =>
    /[aeiou]/i.test(next) ? "an " : "a ",
  );
  return mended !== request && commandsIn(mended).length === 0 ? mended : undefined;
}

function withMenuComma(request: string): string | undefined {
  const path = request.replace(menuWithoutComma, ",");
  return path !== request && commandsIn(path).some(({ kind }) => kind === "choose") ? path : undefined;
}

/** The command that a request would be but for a stray comma, or "a" in place of "the". */
function withoutSlips(request: string): string | undefined {
  const mended = request.replace(strayComma, "").replace(slurredThe, "the");
  return mended !== request && commandsIn(request).length === 0 && commandsIn(mended).length > 0 ? mended : undefined;
}

/** Only what is to be written changes: "fill Age with forty-two", but not "click Twenty One Pilots". */
function withWrittenText(request: string): string {
  return commandsIn(request).reduce((text, step) => {
    const said = "text" in step ? step.text : "";
    const at = text.lastIndexOf(said);
    return at < 0 ? text : text.slice(0, at) + inWrittenForm(said, { alone: true }) + text.slice(at + said.length);
  }, request);
}
