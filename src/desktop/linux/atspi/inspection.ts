import type { Inspection } from "../../../core/screen.ts";
import { tidy } from "../../control-rules.ts";
import { describe, roleOf } from "./controls.ts";
import type { Node } from "./node.ts";

export async function inspectNode(node: Node, ancestors: readonly Node[]): Promise<Inspection> {
  const around = await Promise.all(
    ancestors.map(async (ancestor) => {
      const [role, name] = await Promise.all([roleOf(ancestor), ancestor.name()]);
      return { role, name: tidy(name) };
    }),
  );
  return { ...(await describe(node, await node.bounds(), [])), ancestors: around };
}
