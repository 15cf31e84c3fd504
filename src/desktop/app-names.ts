import { win32 } from "node:path";
import type { App, Window } from "../core/screen.ts";

export type Owner = Pick<Window, "app" | "pid" | "elevated">;

/** An app that the system does not list is named after its executable or script. */
export function unlistedApp(id: string): App {
  // Windows paths may use either slash, so their rules serve every system.
  return { id, name: win32.basename(id).replace(/\.(exe|py|[cm]?js|jar|bin)$/i, ""), categories: [] };
}
