import { readFileSync, writeFileSync } from "node:fs";
import { writtenHelp } from "../src/agent/commands/help.ts";

const file = "docs/commands.md";
const generated = /(?<=<!-- npm run docs writes from here -->\n).*(?=\n<!-- to here -->)/s;

writeFileSync(
  file,
  readFileSync(file, "utf8").replace(generated, () => `\n${writtenHelp()}\n`),
);
