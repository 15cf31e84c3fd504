import { textOf } from "../tests/model/server.ts";

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
export const isFalseDone = ({ outcome, success }) => outcome === "done" && !success;

export function lineOf(result): string {
  const verdict = result.success ? "solved" : isFalseDone(result) ? "FALSE DONE" : "not solved";
  return `${result.name.padEnd(32)}${verdict.padEnd(12)}${result.outcome.padEnd(12)}${result.calls} calls`;
}

export function transcriptOf({ lastPrompt, summary }): string {
  const lines = (lastPrompt?.messages.slice(1) ?? []).map((message) => {
    const calls = message.tool_calls?.map((call) => `${call.function.name} ${call.function.arguments}`) ?? [];
    return `${message.role}: ${[textOf(message), ...calls].filter(Boolean).join("\n")}`;
  });
  return [...lines, `Sayso: ${summary}`].join("\n").replace(/^/gm, "    ");
}

/** A Markdown table, with a row for each way of seeing and set of tasks. */
export function tableOf(results): string {
  const groupOf = ({ seeing, name }) => `${seeing}, ${name.startsWith("miniwob/") ? "MiniWoB++" : "apps"}`;
  const rows = [...new Set(results.map(groupOf))].map((group) => {
    const all = results.filter((result) => groupOf(result) === group);
    const total = (measure) => sum(all.flatMap(measure));
    const steps = total(({ steps }) => steps);
    return [
      group,
      `${all.filter(({ success }) => success).length} of ${all.length}`,
      all.filter(isFalseDone).length,
      (total(({ calls }) => calls) / all.length).toFixed(1),
      Math.round(total(({ promptTokens, replyTokens }) => [...promptTokens, ...replyTokens]) / all.length),
      Math.max(0, ...all.flatMap(({ promptTokens }) => promptTokens)),
      steps > 0 ? Math.round(total(({ ownMs }) => ownMs) / steps) : "–",
    ];
  });
  const head = ["", "solved", 'false "done"', "calls a task", "tokens a task", "largest prompt", "Sayso's ms a step"];
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
