import { join } from "node:path";
import envPaths from "env-paths";

// Read once, before a test moves this process into a private desktop's home folder.
const folder = envPaths("sayso-development", { suffix: "" }).cache;

/** Downloads that only development needs. They outlive `npm ci`, and stay apart from the user's own Sayso files. */
export const cached = (name: string) => join(folder, name);
