import { noVocabulary } from "../../src/voice/hearing/vocabulary.ts";
import { openEar } from "../../tests/voice/speakers.ts";

/** Sayso's recogniser on its thread. It knows the grammar of commands, as always, but like its peers no app's name. */
export async function startSaysoRecogniser() {
  const ear = await openEar();
  return {
    recognise: async ({ samples }) => (await ear.use().recognise(samples, noVocabulary)).text,
    close: () => ear.close(),
  };
}
