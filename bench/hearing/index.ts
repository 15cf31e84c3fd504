import { printTable } from "../report.ts";
import { openBench } from "./bench.ts";
import { absentNames, spokenCommands, spokenNearMisses } from "./commands.ts";
import { dictatedMarks } from "./dictation.ts";
import { dayOfSound, longFiles } from "./endurance.ts";
import { interruptions } from "./interrupting.ts";
import { processorShare } from "./load.ts";
import { falseWakes, hoursOfFalseWakes, loneRhymeWakes, missedWakes, soundAlikeWakes } from "./waking.ts";
import { inventedWords, slotWords, wordErrors } from "./words.ts";

// biome-ignore format: a list
const measures = [
  missedWakes, soundAlikeWakes, loneRhymeWakes, falseWakes, wordErrors, slotWords, inventedWords, spokenCommands,
  absentNames, spokenNearMisses, dictatedMarks, processorShare, interruptions,
];

/**
 * Prints how well Sayso hears, on the held-out half of each set. Without recordings it uses synthetic voices alone.
 * `long` adds hours of sound.
 */
export async function benchHearing({ audioFolder, long }: { audioFolder?: string; long?: boolean }): Promise<void> {
  const bench = await openBench(audioFolder, "held-out");
  const rows = [];
  try {
    for (const measuring of long ? [dayOfSound, longFiles, ...measures, hoursOfFalseWakes] : measures) {
      console.error(`Hearing: ${measuring.name}…`);
      for await (const { measure, result, goal = "" } of measuring(bench)) rows.push([measure, result, goal]);
    }
  } finally {
    await bench.ear.close();
  }
  printTable("Hearing", ["measure", "result", "goal"], rows);
}
