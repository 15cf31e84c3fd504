import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { formOf } from "../../src/cli/window/form.ts";
import { settingsSchema } from "../../src/core/settings.ts";

const code = (value) => `\`${value}\``;

function rowOf({ key, value = "", choices, description }) {
  const options = Array.isArray(choices) ? ` One of ${choices.map(code).join(", ")}.` : "";
  return `| ${code(key)} | ${value === "" ? "unset" : code(value)} | ${description}${options} |`;
}

test("the manual lists every setting as the schema has it", async () => {
  const sections = formOf(settingsSchema.parse({})).filter(({ name }) => name !== "screenModel");
  const table = ["| key | default | meaning |", "| --- | --- | --- |", ...sections.flatMap(({ fields }) => fields.map(rowOf))];
  const manual = await readFile("docs/settings.md", "utf8");
  const current = manual.replace(/(?<=--update -->\n).*(?=<!-- end -->)/s, () => `\n${table.join("\n")}\n\n`);
  await expect(current).toMatchFileSnapshot("../../docs/settings.md");
});
