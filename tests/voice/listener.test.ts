import * as fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { statements } from "../../bench/hearing/sentences.ts";
import { mixed, noises, seeded } from "../../bench/hearing/sounds.ts";
import { fromSpeech } from "../../src/agent/commands/from-speech.ts";
import { commandsIn } from "../../src/agent/commands/parse.ts";
import { hearAmong } from "../../src/agent/second-hearing.ts";
import { language } from "../../src/cli/speech/language.ts";
import { joined } from "../../src/core/sound.ts";
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { silence } from "../../src/voice/hearing/frames.ts";
import { Listener } from "../../src/voice/hearing/listener.ts";
import { listenTo } from "../../src/voice/hearing/recording.ts";
import { openEar, plain, speak, speakAll, speakers } from "./speakers.ts";

let ear;
beforeAll(async () => {
  ear = await openEar();
});
afterAll(() => ear.close());

/** Without the quiet at its ends, so that a test's pauses are as long as it says. */
async function said(text: string, speaker = undefined) {
  const { samples } = await speak(text, speaker);
  const isLoud = (sample) => Math.abs(sample) > 0.01;
  return samples.subarray(samples.findIndex(isLoud), samples.findLastIndex(isLoud));
}

/** A listener whose hearings are kept as short lines. `hear` takes words, milliseconds of silence, or sound. */
function listen(settings = {}, unkept = ["partial", "awaiting"], ownEar = ear) {
  const heard = [];
  const report = ({ type, text }) =>
    void (!unkept.includes(type) && heard.push(text ? `${type}: ${plain(text)}` : type));
  const listener = new Listener({ ear: ownEar, settings: voiceSettingsSchema.parse(settings), ...language, report });
  async function hear(...parts) {
    for (const part of parts) {
      await listener.hear(
        typeof part === "string" ? await said(part) : typeof part === "number" ? silence(part) : part,
      );
    }
    return heard;
  }
  return { listener, hear };
}

/** A listener whose speech detector is never surer than `hearUpTo` says, as it is not of a whisper or a clatter. */
function listenUnsurely() {
  let most = 1;
  async function mark(...given) {
    const marks = await ear.use().mark(...given);
    return { ...marks, chances: marks.chances.map((chance) => Math.min(chance, most)) };
  }
  const use = () => ({
    mark,
    recognise: ear.use().recognise,
    recogniseIfWoken: ear.use().recogniseIfWoken,
    check: ear.use().check,
  });
  const { hear } = listen({}, undefined, { use });
  return function hearUpTo(chance: number, ...parts) {
    most = chance;
    return hear(...parts);
  };
}

describe("the wake phrase", () => {
  test.for([
    ["in the same breath", ["Computer, scroll down."]],
    ["with no comma", ["Computer scroll down."]],
    ["when it takes an “s” from the next word", ["Computers scroll down."]],
    ["before a short pause", ["Computer.", 250, "Scroll down."]],
    ["before a long pause", ["Computer.", 3000, "Scroll down."]],
    ["after hey", ["Hey computer, scroll down."]],
    ["after okay", ["Okay computer, scroll down."]],
    ["after other talk", ["The library closes early on Saturdays.", 700, "Computer, scroll down."]],
  ])("counts %s", async ([, parts]) => {
    expect(await listen().hear(300, ...parts, 1000)).toEqual(["wake", "request: scroll down"]);
  });

  test.for([
    "My computer is broken.",
    "Computers are slow today.",
    "Computers start slowly.",
    "Computers save time.",
    "Commuter.",
    "Commuter trains are always late.",
    "Computer science is hard.",
    "Okay, completed forms came back with the old garden shed.",
    "Cuter than a kitten.",
    "Okay, computers came back with a better answer.",
    "A computer can do that.",
    "Scroll down.",
  ])("is not heard in “%s”", async (talk) => {
    expect(await listen().hear(300, talk, 2500)).toEqual([]);
  });

  test.for(speakers)("is not borne out by talk of %s's that only starts like a command", async (speaker) => {
    const talk = await said("Computers should have closed twelve windows.", speaker);
    expect(await listen().hear(300, talk, 2500)).toEqual([]);
  });

  test.for([1, 0.03])("counts after a long stillness, at %d of the usual level", async (gain) => {
    const sound = noises.quiet(9, seeded(0));
    for (const [at, sample] of (await said("Computer, scroll down.")).entries()) sound[80_000 + at] += sample * gain;
    expect(await listen().hear(sound)).toEqual(["wake", "request: scroll down"]);
  });

  test.for(["Jarvis", "Sayso", "wake up my friend"])("can be “%s”, in place of the usual one", async (wakePhrase) => {
    const heard = await listen({ wakePhrase }).hear(
      300,
      "Computer, go back.",
      1000,
      `${wakePhrase}, scroll down.`,
      1000,
    );
    expect(heard).toEqual(["wake", "request: scroll down"]);
  });

  test("invites the request only if it does not come by itself", async () => {
    const hearingsWithPause = (ms) => listen({}, ["partial"]).hear(300, "Computer.", ms, "Scroll down.", 1000);
    expect(await hearingsWithPause(400)).toEqual(["wake", "request: scroll down"]);
    expect(await hearingsWithPause(1500)).toEqual(["wake", "awaiting", "request: scroll down"]);
  });

  test("lapses if nothing follows", async () => {
    expect(await listen().hear(300, "Computer.", 7000, "Scroll down.", 1000)).toEqual(["wake", "lapsed"]);
  });

  test("is not needed after the talk shortcut", async () => {
    const { listener, hear } = listen();
    listener.wake();
    expect(await hear(500, "Scroll down.", 1000)).toEqual(["wake", "request: scroll down"]);
  });
});

describe("the end of a request", () => {
  test("comes soon after a whole command", async () => {
    expect(await listen().hear(300, "Computer, press Enter.", 420)).toEqual(["wake", "request: press enter"]);
  });

  test("waits for the rest of an unfinished one", async () => {
    const heard = await listen().hear(300, "Computer, switch to the", 1600, "calculator.", 1500);
    expect(heard).toEqual(["wake", "request: switch to the calculator"]);
  });

  test("is followed by the rest of a chain, unless that comes late or is other talk", async () => {
    const after = async (...parts) => (await listen().hear(300, "Computer, press Enter.", ...parts, 1500)).slice(2);
    expect(await after(500, "and then scroll down.")).toEqual(["sequel: and then scroll down"]);
    expect(await after(900, "Then scroll down.")).toEqual(["sequel: then scroll down"]);
    expect(await after(900, "Scroll down.")).toEqual([]);
    expect(await after(1300, "and then scroll down.")).toEqual(["sequel: and then scroll down"]);
    expect(await after(1900, "and then scroll down.")).toEqual([]);
    expect(await after(500, "Scroll down.")).toEqual(["sequel: scroll down"]);
    expect(await after(500, "It rained all night.")).toEqual([]);
    expect(await after(500, "Computer, scroll down.")).toEqual(["wake", "request: scroll down"]);
  });

  test("is still followed by the rest of a chain after a sound that is hardly speech", async () => {
    const hearUpTo = listenUnsurely();
    await hearUpTo(1, 300, "Computer, press Enter.", 400);
    await hearUpTo(0.6, "Hm.", 450);
    expect((await hearUpTo(1, "And then scroll down.", 1500)).at(-1)).toBe("sequel: and then scroll down");
  });

  test.for([
    ["waits for words that the detector hardly hears, if the voice is faint", 0.9, "request: scroll down twice"],
    ["is not put off by such sounds if the voice is firm", 1, "request: scroll down"],
  ])("%s", async ([, sureness, request]) => {
    const hearUpTo = listenUnsurely();
    await hearUpTo(sureness, 300, "Computer,", 200, "scroll down", 200);
    expect(await hearUpTo(0.2, "twice.", 2500)).toEqual(["wake", request]);
  });

  test("is asked for again if it could as well mean the opposite", async () => {
    expect(await listen().hear(300, "Computer, and check the Subscribe box.", 1500)).toEqual(["wake", "unclear"]);
  });

  test("waits a second in text that is being typed", async () => {
    const heard = await listen().hear(300, "Computer, type thank you for the letter", 1000, "and the flowers.", 1500);
    expect(heard).toEqual(["wake", "request: type thank you for the letter and the flowers"]);
  });

  test("is not checked at a pause for breath, which would hold up the rest", async () => {
    const checked = [];
    const { mark, recognise, recogniseIfWoken } = ear.use();
    const use = () => ({
      mark,
      recogniseIfWoken,
      recognise: async (...given) => ({ ...(await recognise(...given)), isContested: true }),
      check: async ({ text }) => void checked.push(plain(text)),
    });
    const first = joined([await said("Computer"), await said("type thank you very much for the lovely letter")]);
    await listen({}, undefined, { use }).hear(300, first, 350, "and the flowers.", 1500);
    expect(checked).toEqual([expect.stringMatching(/flowers$/)]);
  });

  test("is checked once in a pause, though the check makes it one that waits longer", async () => {
    const { mark, recognise, recogniseIfWoken } = ear.use();
    const check = vi.fn(async () => ({ text: "type thank you very much", doubt: 0, isContested: true }));
    const doubtful = async (...given) => ({ ...(await recognise(...given)), text: "press enter", doubt: 2 });
    const use = () => ({ mark, recogniseIfWoken, recognise: doubtful, check });
    const request = joined([await said("Computer"), await said("type thank you very much for the lovely letter")]);
    const heard = await listen({}, undefined, { use }).hear(300, request, 1500);
    expect(heard).toEqual(["wake", "request: type thank you very much"]);
    expect(check).toHaveBeenCalledOnce();
  });

  test("is the same however the sound is cut into pieces", async () => {
    const sound = joined([silence(300), await said("Computer, press Enter."), silence(600)]);
    const cuts = fc.array(fc.integer({ min: 0, max: sound.length }), { maxLength: 40 });
    const property = fc.property(cuts, async (at) => {
      const pieces = [0, ...at.sort((a, b) => a - b)].map((from, index) => sound.subarray(from, at[index]));
      expect(await listen().hear(...pieces)).toEqual(["wake", "request: press enter"]);
    });
    await fc.assert(property, { seed: 1, numRuns: 5 });
  });
});

test.for(Object.keys(noises))("%s makes no words, even when words are awaited", async (kind) => {
  const { listener, hear } = listen();
  listener.overhearing = "commands";
  listener.wake();
  expect(await hear(noises[kind](10, seeded(1)), 2500)).toEqual(["wake", "lapsed"]);
});

test("garbled speech is mostly asked for again", async () => {
  const backwards = async (index, speaker) => (await speak(statements[index], speaker)).samples.toReversed();
  const endings = [];
  for (const index of [0, 2, 4, 6, 8, 10]) {
    const garble = mixed(await backwards(index, "john"), await backwards(index + 2, "kristin"), 0);
    endings.push((await listen().hear(300, "Computer.", 1000, garble, 2500))[1]);
  }
  expect(endings.filter((ending) => ending === "unclear").length).toBeGreaterThanOrEqual(3);
});

test("half a minute of dictation with hardly a pause loses no word", async () => {
  const sentences = [
    "My sister is coming to visit next week",
    "The meeting has been moved to Thursday",
    "It rained all night and the river is high",
    "The new bridge will open in the spring",
  ];
  const all = Array.from({ length: 3 }, () => sentences).flat();
  const { listener, hear } = listen();
  listener.overhearing = "prose";
  const heard = await hear(300, ...all.flatMap((sentence) => [sentence, 120]), 1200);
  expect(heard.length).toBeGreaterThan(1);
  expect(heard.join(" ").replaceAll("overheard: ", "")).toBe(plain(all.join(" ")));
});

test.for(speakers)("in dictation, the “comma” of %s is heard, and “come on” stays words", async (speaker) => {
  const { listener, hear } = listen();
  listener.overhearing = "prose";
  const sentences = ["Dear Sam comma thank you for the parcel full stop", "My parents will come on Monday"];
  for (const sentence of sentences) await hear(300, await said(sentence, speaker), 1200);
  const words = (await hear()).join(" ");
  expect(words.match(/comma|full stop|come on/g)).toEqual(["comma", "full stop", "come on"]);
});

async function requestOf(words, speaker) {
  const parts = { ear, settings: voiceSettingsSchema.parse({}), ...language };
  return (await listenTo([silence(300), await said(`Computer, ${words}`, speaker)], parts)).at(-1);
}

test("a name that was misheard is found among those in view, and an absent one is not", async () => {
  const request = await requestOf("give the Retry button a click", "norman");
  const misheard = { ...request, text: "give the retried button a click" };
  expect(await hearAmong(misheard, ["Cancel", "Retry"])).toMatch(/the Retry button/i);
  expect(await hearAmong(misheard, ["Cancel", "Delete", "Reply"])).toBeUndefined();
});

test("a word can be replaced by another that sounds the same", async () => {
  const request = { ...(await requestOf("correct their to there", "john")), text: "correct there to there" };
  expect(plain(await hearAmong(request, ["Their", "house"]))).toBe("correct their to there");
});

test("a second hearing changes nothing that has been done", async () => {
  const request = await requestOf("select all and click Retry", "john");
  const names = ["Cancel", "Retry"];
  expect(await hearAmong({ ...request, text: "select all and click retried" }, names, 1)).toMatch(
    /all,? and click Retry/i,
  );
  expect(await hearAmong({ ...request, text: "select that and click retried" }, names, 1)).toBeUndefined();
});

test("words that are no command are heard again as the command that they nearly are", async () => {
  const request = await requestOf("get rid of the grid", "kristin");
  expect(plain(await hearAmong({ ...request, text: "at red of the grid" }, []))).toBe("get rid of the grid");
});

test.for(speakers)("neither hearing makes a command of what %s says against one", async (speaker) => {
  const nearMisses = [
    "Let's not go back",
    "Let's not reload the page",
    "not the next tab",
    "no need to redo that",
    "did you save the file",
    "type a reply saying I can make Thursday after all",
    "type a polite response turning down the offer",
  ];
  await speakAll(
    nearMisses.map((words) => `Computer, ${words}`),
    speaker,
  );
  for (const words of nearMisses) {
    const request = await requestOf(words, speaker);
    const text = request.type === "request" ? ((await hearAmong(request, [])) ?? fromSpeech(request.text)) : "";
    expect(commandsIn(text), text).toEqual([]);
  }
});

test("the person's terms are spelt their way, and other words are left alone", async () => {
  const texts = [];
  const settings = voiceSettingsSchema.parse({
    terms: ["Kathryn", "WireGuard", "Siobhan = shivawn", "Marc"],
  });
  const listener = new Listener({ ear, settings, ...language, report: ({ text }) => texts.push(text) });
  listener.overhearing = "commands";
  for (const sentence of [
    "Please ask Catherine about wire guard.",
    "I met Shivawn today.",
    "It left a mark on the wall.",
  ]) {
    await listener.hear(joined([silence(300), await said(sentence), silence(1200)]));
  }
  expect(texts).toEqual([
    expect.stringMatching(/ask Kathryn about WireGuard/),
    expect.stringMatching(/met Siobhan today/),
    expect.stringMatching(/a mark on/),
  ]);
});

describe("its own voice, with no echo cancellation at all", () => {
  async function whileSaying(sentence: string, sound = said(sentence, "ljspeech")) {
    const { listener, hear } = listen();
    listener.overhearing = "commands";
    const end = listener.ignore(sentence);
    await hear(300, await sound);
    end();
    return { hear, heard: await hear(2500) };
  }

  test.for(["Computer, open the calculator.", "Stop.", "Stopped.", "Click Save?"])("“%s” does nothing", async (own) => {
    expect((await whileSaying(own)).heard).toEqual([]);
  });

  test("does not keep the person from saying the same words afterwards", async () => {
    const { hear } = await whileSaying("Computer, scroll down.");
    expect(await hear("Computer, scroll down.", 1000)).toEqual(["wake", "request: scroll down"]);
  });

  test("with a word like “stop” in it neither stops it nor keeps the person from doing so", async () => {
    const own = "The last step is at the top.";
    expect((await whileSaying(own)).heard).toEqual([]);
    expect((await whileSaying(own, said("Stop."))).heard).toEqual(["overheard: stop"]);
  });

  test("does not hide the person's stop", async () => {
    const own = "The children are playing in the garden.";
    const both = joined([await said(own, "ljspeech"), await said("Stop.")]);
    expect((await whileSaying(own, both)).heard).toEqual(["overheard: stop"]);
  });
});
