import * as fc from "fast-check";
import { expect, test } from "vitest";
import { repairCall } from "../../src/agent/model/repair.ts";
import { readReply } from "../../src/agent/model/replies.ts";
import { argumentSchemas } from "../../src/agent/model/tools.ts";

const toolNames = Object.keys(argumentSchemas);
const key = fc.constantFrom(
  ...toolNames.flatMap((name) => Object.keys(argumentSchemas[name].shape)),
  ...["id", "ref", "value", "key", "x", "y", "toString", "valueOf", "constructor", "__proto__"],
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("e4", "down", "right", "ctrl", "", 7, -1, true, null),
    fc.string(),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(key, tie("value"), { maxKeys: 3 }),
  ),
}));
const name = fc.oneof(fc.constantFrom(...toolNames, "double_click", "functions.Type", "constructor"), fc.string());

test("any arguments give a call that needs no more repair, or a problem", async () => {
  const isSettled = (name, given) => {
    const call = repairCall(name, given);
    expect(call.name).toMatch(/^\w+$/);
    if ("problem" in call) return;
    expect(argumentSchemas[call.name].safeParse(call.arguments).success).toBe(true);
    expect(repairCall(call.name, call.arguments)).toEqual(call);
  };
  const given = fc.oneof(value, fc.dictionary(key, value, { minKeys: 1, maxKeys: 3 }));
  await fc.assert(fc.property(name, given, isSettled), { seed: 9, numRuns: 5000 });
});

test.each([
  ["an object in a list", '{"text": [{"a": 1}]}'],
  ["an object that cannot become text", '{"text": [{"toString": 1}]}'],
  ["lists without end", `{"text": ${"[".repeat(5000)}${"]".repeat(5000)}}`],
])("%s is not typed", (_, given) => {
  for (const isCut of [false, true]) {
    const { calls } = readReply({ content: "", calls: [{ name: "type", arguments: given }], isCut });
    expect(calls).toMatchObject([{ problem: expect.any(String) }]);
  }
});
