import { expect, test } from "vitest";
import { comMethods, controlTypeIds, propertyIds, win } from "../../src/desktop/windows/constants.ts";
import { structs } from "../../src/desktop/windows/structs.ts";
import { compile } from "./wine.ts";

const headers = ["windows", "dwmapi", "shobjidl", "uiautomation"].map((name) => `#include <${name}.h>`);
const holds = (claims: string[]) =>
  compile(
    ["-fsyntax-only", "-xc", "-"],
    [...headers, ...claims.map((claim) => `_Static_assert(${claim}, "${claim}");`)].join("\n"),
  );
const equalities = (values, nameOf = (name) => name) =>
  Object.entries(values).map(([name, value]) => `(unsigned)(${nameOf(name)}) == (unsigned)(${value})`);

test("a wrong claim is caught", () => expect(() => holds(["WM_CLOSE == 1"])).toThrow());

test("every constant that Wine's headers declare has their value", () => {
  const lacking =
    /^(Text|ToggleState_|ExpandCollapseState_|CAPTUREBLT|EVENT_OBJECT_TEXTSELECTIONCHANGED|UIA_FormLandmarkTypeId)/;
  const declared = Object.fromEntries(Object.entries(win).filter(([name]) => !lacking.test(name)));
  const properties = equalities(propertyIds, (name) => `UIA_${name}PropertyId`);
  expect(
    holds([
      ...equalities(declared),
      ...properties,
      ...equalities(controlTypeIds, (name) => `UIA_${name}ControlTypeId`),
    ]),
  ).toBe("");
});

test("every struct has the headers' size and offsets", () => {
  const paths = {
    "INPUT.u": "mi",
    "VARIANT.vt": "n1.n2.vt",
    "VARIANT.llVal": "n1.n2.n3.llVal",
    "VARIANT.pRecInfo": "n1.n2.n3.brecVal.pRecInfo",
  };
  const claims = Object.entries(structs).flatMap(([name, { size, members }]) => [
    `sizeof(${name}) == ${size}`,
    ...Object.entries(members).map(
      ([member, { offset }]) => `offsetof(${name}, ${paths[`${name}.${member}`] ?? member}) == ${offset}`,
    ),
  ]);
  expect(holds(claims)).toBe("");
});

test("every COM method is in its slot, as far as Wine's headers declare it", () => {
  const claims = Object.entries(comMethods)
    .filter(([name]) => !name.startsWith("IUIAutomationText"))
    .map(([name, [slot]]) => `offsetof(${name.replace(".", "Vtbl, ")}) == ${slot} * sizeof(void *)`);
  expect(holds(claims)).toBe("");
});
