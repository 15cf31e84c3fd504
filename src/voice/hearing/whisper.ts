import { open, realpath } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { type InferenceSession, Tensor } from "onnxruntime-node";
import { joined, microphoneRateHz } from "../../core/sound.ts";
import type { CheckerFiles } from "../../core/speech-models.ts";
import { weightsIn } from "../../core/weights.ts";
import { integers, openMapped, rowOf } from "../session.ts";
import { createLogMel, framesPerSecond } from "./log-mel.ts";
import type { Checker, Drafts } from "./speech-model.ts";
import { decoderGraph, encoderGraph, layers, width } from "./whisper-graphs.ts";
import { lexiconOf } from "./whisper-lexicon.ts";

export type Whisper = Checker & Readonly<{ close(): Promise<void> }>;

const endToken = 50_256;
const earlierText = 50_360;
/** Start, no timestamps. */
const task = [50_257, 50_362];
/** Of the 30 seconds that Whisper was trained on. Each is two frames. */
const allPositions = 1500;
const silentPositions = { kept: 12, spread: 38 };
const traceLength = 2 * layers * width;
const hidden = -1e4;

/** A token in the tree of a sound's drafts. Searches of one sound share their beginnings, so each is worked out once. */
type Twig = {
  token: number;
  forerunners: readonly Twig[];
  next: Map<number, Twig>;
  worked?: Readonly<{ trace: Float32Array; logits: Float32Array }>;
};

export async function loadWhisper(files: CheckerFiles, threads: number): Promise<Whisper> {
  const path = await realpath(files.weights);
  const file = await open(path);
  const weights = await weightsIn(file).finally(() => file.close());
  const encoder = await openMapped(encoderGraph(basename(path), weights), dirname(path), threads);
  const decoder = await openMapped(decoderGraph(basename(path), weights), dirname(path), threads);
  const { pieces, tokensOf, tokensFor } = await lexiconOf(files.tokenizer);
  const logMelOf = await createLogMel();

  return {
    async begin(samples, expected) {
      const positions = positionsFor(samples);
      const sound = await encoder.run({
        bands: await logMelOf(samples, positions.length * 2),
        positions: integers(positions, [positions.length]),
      });
      // A name among the earlier words is no longer a rare word to it.
      const written = expected?.normalize("NFD").replace(/(?<!\S)[a-z]/g, (letter) => letter.toUpperCase());
      const prompt: Twig[] = [];
      for (const token of [...(written ? [earlierText, ...tokensOf(` ${written}.`)] : []), ...task])
        prompt.push({ token, forerunners: [...prompt], next: new Map() });
      const workOut = (twigs: readonly Twig[]) => work(decoder, sound, twigs);
      async function follow(text: string) {
        const tokens = tokensOf(text);
        const path = prompt.slice(-1);
        for (const token of tokens) path.push(...path.slice(-1).map((last) => branch(last, token)));
        const { logits } = await draftsOf(path, workOut);
        return logits.map((row, at) => ({ token: tokens[at] ?? endToken, logits: row }));
      }
      return { ...(await draftsOf(prompt.slice(-1), workOut)), follow };
    },
    pieces,
    endToken,
    tokensFor,
    close: async () => void (await Promise.all([encoder.release(), decoder.release()])),
  };
}

/** A sound that just stops is written over and over, so a little silence stands in for all the rest of the 30 seconds. */
function positionsFor(samples: Float32Array): number[] {
  const { kept, spread } = silentPositions;
  const near = Math.ceil(((samples.length / microphoneRateHz) * framesPerSecond) / 2) + kept;
  return Array.from({ length: near + spread }, (_, at) =>
    at < near ? at : near + Math.floor(((at - near) * (allPositions - 1 - near)) / (spread - 1)),
  );
}

async function draftsOf(rows: readonly Twig[], workOut: (twigs: readonly Twig[]) => Promise<void>): Promise<Drafts> {
  await workOut([...new Set(rows.flatMap((twig) => [...twig.forerunners, twig]))]);
  return {
    logits: rows.flatMap(({ worked }) => worked?.logits ?? []),
    extend: (choices) =>
      draftsOf(
        choices.flatMap(({ row, token }) => (rows[row] ? branch(rows[row], token) : [])),
        workOut,
      ),
  };
}

function branch(twig: Twig, token: number): Twig {
  return twig.next.getOrInsertComputed(token, () => ({
    token,
    forerunners: [...twig.forerunners, twig],
    next: new Map(),
  }));
}

/** Works out those twigs that are new. All their forerunners must be among the twigs. */
async function work(decoder: InferenceSession, sound: InferenceSession.ReturnType, twigs: readonly Twig[]) {
  const [past, fresh] = [twigs.filter(({ worked }) => worked), twigs.filter(({ worked }) => !worked)];
  if (fresh.length === 0) return;
  const mask = fresh.flatMap((twig) =>
    [...past, ...fresh].map((other) => (other === twig || twig.forerunners.includes(other) ? 0 : hidden)),
  );
  const ofFresh = (figureOf: (twig: Twig) => number) => integers(fresh.map(figureOf), [1, fresh.length]);
  const { logits, trace } = await decoder.run({
    ...sound,
    tokens: ofFresh(({ token }) => token),
    positions: ofFresh(({ forerunners }) => forerunners.length),
    past: new Tensor(joined(past.flatMap(({ worked }) => worked?.trace ?? [])), [1, past.length, traceLength]),
    mask: new Tensor(Float32Array.from(mask), [1, 1, fresh.length, twigs.length]),
  });
  for (const [row, twig] of fresh.entries()) {
    const ofText = rowOf(logits, row, fresh.length).subarray(0, endToken + 1);
    twig.worked = { trace: rowOf(trace, row, fresh.length), logits: ofText };
  }
}
