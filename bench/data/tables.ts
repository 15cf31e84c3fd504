import { readFileSync } from "node:fs";

/** The rows of one half of a model-labelled set: `tuning`, or the `held-out` third that no rule was tuned on. */
export function rowsOf(set: string, part: "tuning" | "held-out") {
  const [header, ...lines] = readFileSync(new URL(`${set}.${part}.tsv`, import.meta.url), "utf8")
    .split("\n")
    .filter(Boolean);
  return lines.map((line) =>
    Object.fromEntries(header.split("\t").map((column, at) => [column, line.split("\t")[at] ?? ""])),
  );
}
