import { Presets, SingleBar } from "cli-progress";
import { pullModels as pull } from "../../store/models.ts";
import { readSettings } from "../../store/settings.ts";

const megabytes = (bytes: number) => Math.round(bytes / 1e6);

/** Shows a progress bar only if something has to be fetched. */
export async function pullModels(): Promise<void> {
  const format = "Speech models {bar} {percentage}% | {value} of {total} MB";
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 5000 }, Presets.shades_classic);
  try {
    await pull(
      (await readSettings()).voice,
      ({ doneBytes, totalBytes }) => {
        if (bar.isActive) bar.update(megabytes(doneBytes));
        else bar.start(megabytes(totalBytes), megabytes(doneBytes));
      },
      new AbortController().signal,
    );
  } finally {
    bar.stop();
  }
}
