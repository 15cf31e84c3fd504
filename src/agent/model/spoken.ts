import removeMarkdown from "remove-markdown";
import { callStart, withoutThinking } from "./replies.ts";

const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });

const deeds =
  "opened|closed|saved|typed|written|wrote|clicked|pressed|sent|deleted|removed|created|added|changed|renamed|" +
  "moved|copied|pasted|filled|entered|selected|submitted|replaced|switched|completed|finished|done";
const doings = "opening|closing|saving|typing|clicking|pressing|sending|deleting|selecting|submitting";
const claim = new RegExp(
  `^(all )?done\\b|^((${deeds})\\b[^,]*$|(${doings}) (the|your|it)\\b(?!.* (is|are|can|will|takes|means)\\b))|\\bI(['’]ve| have)?( (just|now|already|successfully))? (${deeds})\\b|` +
    `\\b(ha(s|ve) (now )?been|is now|successfully) (${deeds})\\b|\\btask (is )?complete`,
  "i",
);

/** Whether words say that something was done on the screen. */
export const claimsSuccess = (words: string): boolean => claim.test(words);

/** Taking Markdown out of a long run of signs is very slow, and nobody would want it read. */
const longRunOfSigns = /[^\p{L}\p{N}]{40,}/gu;

/** Each line of a list is a sentence of its own. */
const sentencesIn = (markdown: string): string[] =>
  [...segmenter.segment(removeMarkdown(markdown.replace(longRunOfSigns, "\n")))]
    .map(({ segment }) => segment.trim())
    .filter(Boolean);

export const speakable = (markdown: string): string => sentencesIn(markdown).join(" ");

/**
 * Speaks an answer as it streams. The last sentence is left for the ending, and so is all from the first claim of
 * success on. Give the returned function all the text so far.
 */
export function speakAhead(say: (sentence: string) => void): (content: string) => void {
  let saidCount = 0;
  return (content) => {
    const [words = ""] = withoutThinking(content).split(callStart, 1);
    // A sentence is surely over only once a word of the next has come: "e.g." ends none.
    const whole = sentencesIn(words.replace(/\S*$/, "")).slice(0, -1);
    for (const sentence of whole.slice(saidCount)) {
      if (claimsSuccess(sentence)) return;
      say(sentence);
      saidCount++;
    }
  };
}
