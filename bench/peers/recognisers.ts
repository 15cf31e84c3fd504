import { Processes } from "../../tests/desk/processes.ts";
import { speakAll, speakers } from "../../tests/voice/speakers.ts";
import { rowsOf } from "../data/tables.ts";
import { wordErrorRate } from "../hearing/word-errors.ts";
import { median, ms, percentile, printTable, timed } from "../report.ts";
import { outcomeOf, rowOf, timesAsLong } from "./outcome.ts";
import { startSaysoRecogniser } from "./sayso-recogniser.ts";
import { startAvxWhisperCpp, startCondaWhisperCpp, startFasterWhisper } from "./whisper/servers.ts";

const mostCommands = 24;

const recognisers = {
  "Sayso, Moonshine base": startSaysoRecogniser,
  "faster-whisper 1.2.1, Whisper base": startFasterWhisper,
  "whisper.cpp 1.8.5 (AVX2, in `pywhispercpp`), Whisper base": (processes) => startAvxWhisperCpp(processes, 0),
  "the same, audio context cut to 10 s": (processes) => startAvxWhisperCpp(processes, 512),
  "the same, audio context cut to 5 s": (processes) => startAvxWhisperCpp(processes, 256),
  "whisper.cpp 1.8.3 (conda-forge, no AVX), cut to 5 s": (processes) => startCondaWhisperCpp(processes, 256),
};

/** Held-out commands that take 2 to 4 s to say. Numbers and addresses are left out: they have several right spellings. */
async function spokenCommands() {
  const twoWays = /\d|\w\.\w|\b(one|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|twenty|dot)\b/i;
  const texts = rowsOf("phrasings", "held-out")
    .map(({ text }) => text)
    .filter((text) => text.split(" ").length >= 6 && !twoWays.test(text))
    .filter((_, at) => at % 6 === 0);
  const voices = [];
  for (const speaker of speakers) voices.push(await speakAll(texts, speaker));
  const fits = ({ samples, sampleRateHz }) => Math.abs(samples.length / sampleRateHz - 3) <= 1;
  return texts
    .flatMap((text, index) => {
      const clips = voices.map((_, turn) => voices[(index + turn) % voices.length][index]).filter(fits);
      return clips.map((clip, take) => ({ text, clip, take }));
    })
    .sort((a, b) => a.take - b.take)
    .slice(0, mostCommands);
}

async function measure(start, commands) {
  const processes = new Processes({});
  let recogniser;
  try {
    recogniser = await start(processes);
    await recogniser.recognise(commands.at(-1).clip);
    const [times, pairs] = [[], []];
    for (const { text, clip } of commands)
      times.push(await timed(async () => pairs.push([text, await recogniser.recognise(clip)])));
    return { time: median(times), slowTime: percentile(times, 0.95), errors: wordErrorRate(pairs) };
  } finally {
    await recogniser?.close();
    await processes.endAll();
  }
}

/** Each recogniser runs alone and warm, with 8-bit weights. The time is from handing it the sound to holding the words. */
export async function benchRecognisers() {
  const commands = await spokenCommands();
  const outcomes = [];
  for (const [name, start] of Object.entries(recognisers))
    outcomes.push(await outcomeOf(name, () => measure(start, commands)));
  const cellsOf = ({ time, slowTime, errors }) => [
    ms(time),
    ms(slowTime),
    timesAsLong(time, outcomes[0].figures?.time),
    `${(100 * errors).toFixed(1)}%`,
  ];
  printTable(
    `Recognising a command of 2–4 s (${commands.length} commands, ${speakers.length} synthetic voices)`,
    ["recogniser", "median", "95th percentile", "of Sayso's time", "word errors"],
    outcomes.map((outcome) => rowOf(outcome, cellsOf)),
  );
}
