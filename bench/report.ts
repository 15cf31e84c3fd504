export const percentile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values: readonly number[]) => percentile(values, 0.5);

export const ms = (value: number) => `${value < 10 ? value.toFixed(1) : Math.round(value)} ms`;

export const share = (count: number, total: number) => `${count} of ${total} (${((100 * count) / total).toFixed(1)}%)`;

/** Prints a Markdown table, ready for docs/benchmarks.md. */
export function printTable(title: string, header: readonly string[], rows: readonly (readonly unknown[])[]) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log(["", `### ${title}`, "", line(header), line(header.map(() => "---")), ...rows.map(line)].join("\n"));
}

export async function timed(work): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
