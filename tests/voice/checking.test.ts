import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { mixed, noises, seeded } from "../../bench/hearing/sounds.ts";
import { hearAmong } from "../../src/agent/second-hearing.ts";
import { language } from "../../src/cli/speech/language.ts";
import { joined } from "../../src/core/sound.ts";
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { findModels } from "../../src/store/models.ts";
import { silence } from "../../src/voice/hearing/frames.ts";
import { loadMoonshine } from "../../src/voice/hearing/moonshine.ts";
import { onDemand } from "../../src/voice/hearing/on-demand.ts";
import { createRecogniser } from "../../src/voice/hearing/recogniser.ts";
import { bearsOut, withCapitalsOf } from "../../src/voice/hearing/verdicts.ts";
import { chanceOf } from "../../src/voice/hearing/wake.ts";
import { isLoneCall, isLoneRhyme } from "../../src/voice/hearing/wake-check.ts";
import { restIfWoken } from "../../src/voice/hearing/waking.ts";
import { loadWhisper } from "../../src/voice/hearing/whisper.ts";
import { plain, speak } from "./speakers.ts";

const vocabulary = { names: language.names, terms: [] };
const modelsFor = (settings) => findModels(voiceSettingsSchema.parse(settings));
const soundOf = async (words, speaker = undefined) =>
  joined([silence(224), (await speak(words, speaker)).samples, silence(96)]);

let moonshine;
let whisper;
beforeAll(async () => {
  vi.stubEnv("ORT_DISABLE_TELEMETRY", "1");
  const { recogniser, checker } = await modelsFor({});
  [moonshine, whisper] = [await loadMoonshine(recogniser, 2), await loadWhisper(checker, 2)];
});
afterAll(() => whisper.close());

/** The two models are played different words, so that they are sure to differ. */
async function agreed(forRecogniser: string, forChecker: string) {
  const [sound, other] = [await soundOf(`Computer, ${forRecogniser}`), await soundOf(`Computer, ${forChecker}`)];
  const checker = { ...whisper, begin: () => whisper.begin(other) };
  const recogniser = createRecogniser(moonshine, language.grammar, (work) => work(checker));
  const heard = await recogniser.recognise(sound, vocabulary, "computer");
  expect(plain(heard.text)).not.toBe(plain(forChecker));
  return plain((await recogniser.check(heard, sound, vocabulary, "computer")).text);
}

test("where the recogniser could have misheard, the checker's words stand", async () => {
  expect(await agreed("type many tanks.", "type many thanks.")).toBe("type many thanks");
});

test("where both models are sure, the recogniser's words stand", async () => {
  expect(await agreed("type good morning.", "type blue kitchen.")).toBe("type good morning");
});

test.for([
  { rivalChance: 0.9, rivalCost: 0, isBorneOut: false },
  { rivalChance: 0.9, rivalCost: 7, isBorneOut: true },
  { rivalChance: 0.9995, rivalCost: 7, isBorneOut: false },
  { rivalChance: 0.2, rivalCost: -7, isBorneOut: true },
])(
  "a rival of chance $rivalChance that costs $rivalCost in the grammar leaves words borne out: $isBorneOut",
  ({ rivalChance, rivalCost, isBorneOut }) => {
    const [and, rival] = [" and", " in"].map((piece) => whisper.pieces.indexOf(piece));
    const logits = new Float32Array(whisper.endToken + 1).fill(-Infinity);
    [logits[and], logits[rival]] = [Math.log(1 - rivalChance), Math.log(rivalChance)];
    const bonusOf = (text) => (text === " in" ? -rivalCost : 0);
    expect(bearsOut(whisper, [{ token: and, logits }], [], bonusOf)).toBe(isBorneOut);
  },
);

test("an app whose name both models heard is not taken for one with a longer name", async () => {
  const recogniser = createRecogniser(moonshine, language.grammar, (work) => work(whisper));
  const among = { names: ["Calendar", "Calculator"], terms: [] };
  const sound = await soundOf("Computer, open up my calendar", "norman");
  const heard = await recogniser.recognise(sound, among, "computer");
  const checked = await recogniser.check({ ...heard, doubt: 1.1 }, sound, among, "computer");
  expect(plain((checked ?? heard).text)).toBe("open up my calendar");
});

test.for([
  ["Paint", "Print"],
  ["Next", "Text"],
  ["Follow", "File"],
])("in noise, a click on an absent %s is no click on %s, with the checker or without", async ([absent, inView]) => {
  const sound = mixed(await soundOf(`Computer, click ${absent}.`), noises.fan(3, seeded(1)), 10);
  const closed = { inView: [inView], heard: ["click", absent] };
  for (const withChecker of [(work) => work(whisper), undefined]) {
    const { nearCommands } = createRecogniser(moonshine, language.grammar, withChecker);
    const hearAgain = () => nearCommands(sound, { ...vocabulary, closed }, "computer");
    expect(await hearAmong({ text: `click ${absent}`, hearAgain }, [inView])).toBeUndefined();
  }
});

test.for([
  ["Computer.", { call: true, rhyme: false }],
  ["Computing.", { call: false, rhyme: true }],
])("the checker settles a lone “%s” that the recogniser doubts", async ([word, verdicts]) => {
  const samples = await soundOf(word);
  const heardAs = async (words) => [moonshine, { start: await moonshine.begin(await soundOf(words)), samples }];
  const call = await isLoneCall(...(await heardAs("Commuter.")), "computer", (work) => work(whisper));
  const rhyme = await isLoneRhyme(...(await heardAs("Quite beautiful.")), "computer", (work) => work(whisper));
  expect({ call, rhyme }).toEqual(verdicts);
});

test("a rhyme that the recogniser is sure of stands, if the checker hears neither it nor the phrase", async () => {
  const sound = { start: await moonshine.begin(await soundOf("Computers.")), samples: await soundOf("Good morning.") };
  expect(await isLoneRhyme(moonshine, sound, "computer", (work) => work(whisper))).toBe(true);
});

test("the sound of a doubtful phrase is not taken a second time, for a request", async () => {
  const samples = await soundOf("Commuter.");
  const sound = { start: await moonshine.begin(samples), samples, wakePhrase: "computer" };
  const transcribe = vi.fn(async () => ({ text: "come here", doubt: 0, isCommand: true, isPlainCommand: true }));
  const rest = await restIfWoken(moonshine, sound, "computer", { transcribe, isMidSpeech: false });
  expect(transcribe).toHaveBeenCalled();
  expect(rest.text).toBe("");
});

test.for([
  ["Jarvis.", true],
  ["Harvest.", false],
])("the checker settles a lone “%s” for a rare wake phrase", async ([word, isCall]) => {
  const sound = { start: await moonshine.begin(await soundOf("Jarvis.")), samples: await soundOf(word) };
  expect(await isLoneCall(moonshine, sound, "jarvis", (work) => work(whisper))).toBe(isCall);
});

test("the checker takes away no “not”", async () => {
  expect(await agreed("do not close the window.", "now close the window.")).toBe("do not close the window");
});

test("the checker adds no second command", async () => {
  expect(await agreed("select all.", "select all and press delete.")).toBe("select all");
});

test("an app's name that neither model heard is not put in", async () => {
  expect(await agreed("load example dot net.", "load example dot org.")).toMatch(/^load example/);
});

test.for([
  ["type meeting move to Paris", "Type Meeting Moved To Paris", "type meeting moved to Paris"],
  ["select marsh in the list", "select March in the List", "select March in the list"],
  ["spell it N, H, N", "Spell it NHS", "spell it NHS"],
])("after “%s”, the checker's “%s” is written “%s”", ([heard, checked, written]) => {
  expect(withCapitalsOf(heard, checked)).toBe(written);
});

test("told to expect a name, the checker finds it likelier, in noise too", async () => {
  for (const speaker of ["john", "kristin", "bryce"]) {
    const chanceIn = async (words, expected = undefined) => {
      const sound = mixed(await soundOf(words, speaker), noises.fan(3, seeded(1)), 10);
      return chanceOf(whisper, await whisper.begin(sound, expected), ["jarvis"]);
    };
    expect(await chanceIn("Jarvis.", "jarvis"), speaker).toBeGreaterThan(Math.max(-1, await chanceIn("Jarvis.")));
    expect(await chanceIn("Thank you.", "jarvis"), speaker).toBeLessThan(-1);
  }
});

test("drafts that are extended together do not see each other", async () => {
  const sound = await soundOf("Scroll down.");
  const [scroll, roll] = [" Scroll", " Roll"].map((piece) => ({ row: 0, token: whisper.pieces.indexOf(piece) }));
  const nextAfter = async (choices) => {
    const [logits] = (await (await whisper.begin(sound)).extend(choices)).logits.slice(-1);
    const most = logits.reduce((a, b) => Math.max(a, b));
    return whisper.pieces[logits.indexOf(most)].toLowerCase();
  };
  expect([await nextAfter([scroll]), await nextAfter([roll, scroll])]).toEqual([" down", " down"]);
});

test("with the double check off, its model is not asked for", async () => {
  expect((await modelsFor({ doubleCheck: false })).checker).toBeUndefined();
});

test("the checker is opened when needed, kept while in use, and closed when idle", async ({ onTestFinished }) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const close = vi.fn(async () => {});
  const open = vi.fn(async () => ({ close }));
  const use = onDemand(open, 1000);
  const counts = () => [open, close].map(({ mock }) => mock.calls.length);
  expect(counts()).toEqual([0, 0]);

  await use(async () => {});
  await use(async () => {
    await use(async () => {});
    await vi.advanceTimersByTimeAsync(5000);
  });
  expect(counts()).toEqual([1, 0]);
  await vi.advanceTimersByTimeAsync(1000);
  await use(async () => {});
  expect(counts()).toEqual([2, 1]);
});
