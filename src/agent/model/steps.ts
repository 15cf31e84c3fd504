import type { Aim } from "../../core/actions.ts";
import { parseChord } from "../../core/keys.ts";
import type { Step } from "../../core/steps.ts";
import { schemeOf } from "../../guard/addresses.ts";
import { bestMatches } from "../names.ts";
import { Miss } from "../setbacks.ts";
import { clickOn } from "../steps/forms.ts";
import { press } from "../steps/shortcuts.ts";
import type { Aimed } from "./aiming.ts";
import type { Snapshot } from "./snapshot.ts";
import type { CallOf } from "./tools.ts";

export type ActionCall = CallOf<"open" | "click" | "type" | "keys" | "choose" | "scroll" | "drag">;

const scrollNotches = 5;
const isAddress = (name: string) =>
  schemeOf(name) !== undefined || /^(localhost\b|[\w-]+(\.[\w-]+)+([:/?#]|$))/.test(name);
const pathIn = (text: string) => text.split(/\s*(?:->|[>›→])\s*/).filter(Boolean);

/** The steps that a call stands for. They are the ones that spoken commands take, and carry nothing else of the model's. */
export async function stepsFor(
  { name, arguments: given }: ActionCall,
  now: Snapshot,
  aimOf: (target: string) => Promise<Aimed>,
): Promise<Step[]> {
  const aim = async (target: string): Promise<Aim> => (await aimOf(target)).aim;
  switch (name) {
    case "open":
      return [isAddress(given.name) ? { kind: "go", text: given.name } : { kind: "open", app: given.name }];
    case "click": {
      const click = clickOn(await aim(given.target));
      return [{ ...click, button: given.how === "right" ? "right" : "left", count: given.how === "double" ? 2 : 1 }];
    }
    case "type":
      return typing(given.text, given.target ? await aimOf(given.target) : undefined, now);
    case "keys":
      return pressing(given.keys);
    case "choose": {
      const [first = given.target, ...rest] = given.item ? [given.target, ...pathIn(given.item)] : pathIn(given.target);
      const { aim: target, control } = await aimOf(first);
      // "File > Save" may come with File as the target too.
      const path = rest.length > 1 && rest[0] === (control?.name ?? first) ? rest.slice(1) : rest;
      return [path.length > 0 ? { kind: "choose", target, path } : clickOn(target)];
    }
    case "scroll": {
      const target = given.target ? await aim(given.target) : undefined;
      return [{ kind: "scroll", direction: given.direction, notches: scrollNotches, target }];
    }
    case "drag":
      return [{ kind: "drag", target: await aim(given.target), to: await aim(given.to) }];
  }
}

/** Filling replaces a field's text. A document is added to instead, since a model means that as often as not. */
function typing(text: string, aimed: Aimed | undefined, { controls }: Snapshot): Step[] {
  const type: Step = { kind: "type", text };
  if (!aimed) return [type];
  const { aim } = aimed;
  if ("point" in aim) return [clickOn(aim), type];
  const fields = controls.filter(({ editable }) => editable);
  const [field] = aim.ref
    ? fields.filter(({ ref }) => ref === aim.ref)
    : bestMatches(aim.name, fields, ({ name }) => [name]);
  if (!field?.multiline) return [{ kind: "fill", target: aim, text }];
  return field.focused ? [type] : [clickOn(aim), { kind: "shortcut", name: "document-end", times: 1 }, type];
}

/** One chord, or several with commas or spaces between them. */
function pressing(keys: string): Step[] {
  const chords = parseChord(keys) ? [keys] : keys.trim().split(/,?\s+|,(?=.)/);
  if (!chords.every(parseChord)) throw new Miss(`I don't know the keys “${keys}”. For text, call type.`);
  return chords.map((chord) => press(chord));
}
