// The brief's packages, in a process of their own, since importing whisper-node changes the working folder.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const [whisperFolder, screenshotFolder, nutFolder, modelPath] = process.argv.slice(2);
const load = createRequire(import.meta.url);
const answer = console.log;
console.log = console.error; // Where whisper-node reports its progress.

const { whisper } = load(whisperFolder);
const screenshot = load(screenshotFolder);
const { keyboard } = load(nutFolder);
keyboard.config.autoDelayMs = 0; // By default it waits 300 ms for each key.

const stages = {
  async recognise(file: string) {
    // It drops the first segment. With a segment for each word, that is an empty one.
    const words = await whisper(file, { modelPath, whisperOptions: { language: "en", word_timestamps: true } });
    return words?.map(({ speech }) => speech).join(" ") ?? "";
  },
  picture: async () => (await screenshot()).toString("base64"),
  type: (text: string) => keyboard.type(text).then(() => text),
};

for await (const line of createInterface(process.stdin)) {
  const [stage, given] = JSON.parse(line);
  answer(JSON.stringify(await stages[stage](given)));
}
