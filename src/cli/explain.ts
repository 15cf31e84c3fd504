import { readRequest } from "../agent/commands/parse.ts";
import { storedRoutines } from "../store/routines.ts";

export async function explain(text: string, { json }: Readonly<{ json?: boolean }>): Promise<void> {
  const { route, steps } = readRequest(text, await storedRoutines().list());
  const lines = steps.map((step, at) => `${at + 1}. ${JSON.stringify(step)}`);
  console.log(json ? JSON.stringify({ route, steps }) : [`route: ${route}`, ...lines].join("\n"));
}
