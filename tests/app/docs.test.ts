import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { formOf } from "../../src/cli/window/form.ts";
import { settingsSchema } from "../../src/core/settings.ts";

test("docs/settings.md lists every setting with its default", async () => {
  const sections = formOf(settingsSchema.parse({})).filter(({ name }) => name !== "screenModel");
  const defaults = sections.flatMap(({ fields }) => fields.map(({ key, value = "" }) => [key, `${value}` || "unset"]));
  const rows = (await readFile("docs/settings.md", "utf8")).matchAll(
    /^\| `(\w+\.\w+)` +\| `?([^`|{]+?)`? +\| (?=\w)/gm,
  );
  expect(Object.fromEntries([...rows].map(([, key, value]) => [key, value]))).toEqual(Object.fromEntries(defaults));
});
