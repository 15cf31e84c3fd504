import type { Choice, Drafts, SpeechModel } from "./speech-model.ts";
import { lettersOf } from "./spelling.ts";

/** Steers a search towards the words that are expected. */
export type Guide = Readonly<{
  /** How many drafts are kept. */
  width?: number;
  /** A draft whose log-probability falls below this is given up. */
  floor: number;
  /** The search goes on for transcripts that score this much less than the best. */
  spread?: number;
  /** So many letters at the start are not in question. */
  knownLetters?: number;
  /** Added to a text's log-probability. Minus infinity rules it out. */
  bonusOf(text: string, ended: boolean): number;
  /** Tokens to try after a text, even if the model finds them unlikely. */
  suggest(text: string): Iterable<number>;
  /** Whether the search has no need to go past this text. */
  isEnough(text: string): boolean;
}>;

export type Transcript = Readonly<{
  text: string;
  logProbability: number;
  score: number;
  tokens: number;
  /** The model's chance for other letters, at the token where that was highest. Case and punctuation do not count. */
  rivalry: number;
}>;

const usualWidth = 4;
/** The likeliest tokens that are tried after each draft. */
const branches = 5;
const faintest = 13;

/** Beam search. Gives the transcripts that it finished, the best first. The model's own favourite is among them. */
export async function search(model: SpeechModel, start: Drafts, guide: Guide): Promise<Transcript[]> {
  const { width = usualWidth, spread = 0 } = guide;
  /** A draft this far behind the leader, in log-probability, is given up. */
  const depth = width + 1;
  const finished: Transcript[] = [];
  // Drafts that differ only in case or punctuation would crowd out those with other words.
  const bestByLetters = new Map<string, number>();
  let beam: readonly Transcript[] = [{ text: "", logProbability: 0, score: 0, tokens: 0, rivalry: 0 }];

  for (let drafts = start; ;) {
    const candidates = beam.flatMap((draft, row) => continuations(draft, row, drafts, model, guide));
    candidates.sort((a, b) => b.score - a.score);
    const kept: Candidate[] = [];
    // The model's own favourite stays, in case the drafts that are ahead by their bonus come to nothing.
    const favourite = Math.max(...candidates.map(({ logProbability }) => logProbability));
    for (const candidate of candidates) {
      const { text, score, token, logProbability } = candidate;
      const isBehind = kept.length >= width || score < (candidates[0]?.score ?? 0) - depth;
      if (isBehind && logProbability < favourite) continue;
      const key = lettersOf(text) + (/\w$/.test(text) ? "" : text.length - text.search(/\W*$/));
      if (token === model.endToken || guide.isEnough(text)) finished.push(candidate);
      else if (score > (bestByLetters.get(key) ?? -Infinity)) {
        bestByLetters.set(key, score);
        kept.push(candidate);
      }
    }
    finished.sort((a, b) => b.score - a.score);
    const mayLead = ({ score, logProbability }: Transcript) =>
      finished.every((done) => score >= done.score - spread) ||
      finished.every((done) => logProbability > done.logProbability);
    if (!kept.some(mayLead)) return finished;
    beam = kept;
    drafts = await drafts.extend(kept);
  }
}

type Candidate = Transcript & Choice;

function continuations(
  draft: Transcript,
  row: number,
  drafts: Drafts,
  { pieces, endToken }: SpeechModel,
  guide: Guide,
) {
  const logits = drafts.logits[row] ?? new Float32Array();
  const { ranked, logTotal, rivalryOf } = weigh(logits, pieces);
  const isKnown = lettersOf(draft.text).length < (guide.knownLetters ?? 0);
  const candidates: Candidate[] = [];
  for (const token of new Set([...ranked.slice(0, branches), ...guide.suggest(draft.text)])) {
    const ended = token === endToken;
    // Short texts are always likelier than long ones, so a draft ends only where the model itself would end it.
    if (ended ? token !== ranked[0] || draft.text === "" : !pieces[token]) continue;
    const step = (logits[token] ?? -Infinity) - logTotal;
    if (step < -faintest || draft.logProbability + step < guide.floor) continue;
    const text = draft.text + pieces[token];
    const logProbability = draft.logProbability + step;
    const score = logProbability + guide.bonusOf(text, ended);
    if (score === -Infinity) continue;
    const rivalry = Math.max(draft.rivalry, isKnown ? 0 : rivalryOf(token));
    candidates.push({ row, token, text, logProbability, score, tokens: draft.tokens + 1, rivalry });
  }
  return candidates;
}

/**
 * With the ranking, a way to tell the chance of letters other than a token's, each by its `weightOf`. A mark or the end
 * has no such rivals.
 */
export function weigh(logits: Float32Array, pieces: readonly string[]) {
  const { ranked, logTotal } = rank(logits);
  const lettersAt = (token: number) => lettersOf(pieces[token] ?? "");
  const rivals = ranked
    .slice(0, branches)
    .map((token) => ({ token, letters: lettersAt(token), chance: Math.exp((logits[token] ?? -Infinity) - logTotal) }));
  function rivalryOf(chosen: number, weightOf = (_rival: number) => 1): number {
    const own = lettersAt(chosen);
    return rivals.reduce(
      (sum, { token, letters, chance }) => sum + (own && letters && letters !== own ? chance * weightOf(token) : 0),
      0,
    );
  }
  return { ranked, logTotal, rivalryOf };
}

/** The tokens that have any real chance, likeliest first, and what turns their logits into log-probabilities. */
function rank(logits: Float32Array): { ranked: number[]; logTotal: number } {
  let most = -Infinity;
  for (let token = 0; token < logits.length; token++) most = Math.max(most, logits[token] ?? most);
  const ranked: number[] = [];
  let total = 0;
  for (let token = 0; token < logits.length; token++) {
    const behind = most - (logits[token] ?? most);
    if (behind > 8) continue;
    ranked.push(token);
    total += Math.exp(-behind);
  }
  return { ranked: ranked.sort((a, b) => (logits[b] ?? 0) - (logits[a] ?? 0)), logTotal: most + Math.log(total) };
}
