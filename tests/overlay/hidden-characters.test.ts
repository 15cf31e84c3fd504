import * as fc from "fast-check";
import { expect, test } from "vitest";
import { exposeHidden } from "../../src/overlay/ui/hidden-characters.ts";

const shown = (text) =>
  exposeHidden(text)
    .map((run) => (run.hidden ? `[${run.text}]` : run.text))
    .join("");

test.each([
  ["invoice\u202efdp.exe", "invoice[U+202E]fdp.exe"],
  ["a\u200b\u2066\ufeff\u00adb", "a[U+200B][U+2066][U+FEFF][U+00AD]b"],
  ["hi\u{e0041}\ufe0f\u3164\u2800", "hi[U+E0041][U+FE0F][U+3164][U+2800]"],
  ["a\tb\r\nc\u00a0d\0\ud800", "a[⇥]b[U+000D][↵]c[U+00A0]d[U+0000][U+D800]"],
  ["a\n\n\nb\u{e0041}\u{e0041}", "a[↵ ×3]b[U+E0041 ×2]"],
  [`e${"\u0301".repeat(7)}`, `e${"\u0301".repeat(4)}[U+0301 ×3]`],
  ["Zoë  Тест 牛乳 שלום 😀 <b>", "Zoë  Тест 牛乳 שלום 😀 <b>"],
])("%j is shown as %s", (text, expected) => {
  expect(shown(text)).toBe(expected);
});

test("every character is either shown or counted in a sign", async () => {
  const holds = (text) => {
    const count = exposeHidden(text).reduce(
      (sum, run) => sum + (run.hidden ? Number(run.text.split("×")[1] ?? 1) : [...run.text].length),
      0,
    );
    expect(count).toBe([...text].length);
    expect(shown(text)).not.toMatch(/[\p{Cc}\p{Cf}\p{Bidi_Control}]/u);
  };
  await fc.assert(fc.property(fc.string({ unit: "binary" }), holds), { seed: 1, numRuns: 500 });
});
