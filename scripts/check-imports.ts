import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** What each folder under src may import besides itself. docs/architecture.md says why. */
const mayImport: Record<string, readonly string[]> = {
  core: [],
  voice: ["src/core/"],
  desktop: ["src/core/"],
  guard: ["src/core/"],
  store: ["src/core/", "models/"],
  link: ["src/core/"],
  agent: ["src/core/", "src/guard/", "src/desktop/desktop.ts"],
  overlay: ["src/core/", "src/link/"],
  assistant: ["src/core/", "src/voice/", "src/agent/", "src/desktop/desktop.ts"],
  cli: ["src/", "models/", "package.json", "scripts/check-node.cjs"],
};
const doNoIo = ["core", "guard"];

function isAllowed(file: string, specifier: string): boolean {
  const folder = file.split("/")[1] ?? "";
  if (specifier.startsWith("node:")) return !doNoIo.includes(folder);
  if (!specifier.startsWith(".")) return true;
  const imported = posix.join(posix.dirname(file), specifier);
  return [`src/${folder}/`, ...(mayImport[folder] ?? [])].some((prefix) => imported.startsWith(prefix));
}

const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((file) => `src/${file.replaceAll("\\", "/")}`)
  .filter((file) => /\.tsx?$/.test(file));
const breaches = files.flatMap((file) =>
  [...readFileSync(file, "utf8").matchAll(/\b(?:from |import |import\()"([^"]+)"/g)]
    .filter(([, specifier = ""]) => !isAllowed(file, specifier))
    .map(([, specifier]) => `${file} may not import ${specifier}`),
);

console.log(breaches.join("\n") || `The imports of ${files.length} files keep to their folders' rules.`);
process.exitCode = breaches.length > 0 ? 1 : 0;
