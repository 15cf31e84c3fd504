import type { Aim } from "../../core/actions.ts";
import type { Control } from "../../core/screen.ts";
import { Miss } from "../setbacks.ts";
import { aimAt } from "../steps/forms.ts";
import { numbersIn, pointFrom, toDesktop } from "./frame.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Thread } from "./thread.ts";

export type Aimed = Readonly<{ aim: Aim; control?: Control }>;

/** An id, perhaps in brackets, or copied with its role and name. */
const idPattern = /^\W*(?:[a-z]+:? \W?)?(e\d+)\b/;
const pointPattern = /^[([]?\s*-?[\d.]+(\s*[, ]\s*-?[\d.]+)+\s*[)\]]?$/;

/** What a model's target means in the window in front: an id, a point of its last picture, or else a name. */
export function aimOf(target: string, { listing, frame, model, seen }: Thread, now: Snapshot): Aimed {
  const name = target.trim().replace(/^"(.+)"$/, "$1");
  const isName = now.controls.some((control) => control.name === name);
  const id = isName && !/^e\d+$/.test(name) ? undefined : idPattern.exec(name)?.[1];
  const referent = id && listing.referentOf(id);
  if (referent) {
    if (referent.windowId !== now.window?.id) throw new Miss(`${id} is not in the window in front.`);
    return "point" in referent
      ? { aim: { point: referent.point } }
      : { aim: aimAt(referent.control), control: referent.control };
  }
  if (id && !isName) throw new Miss(`There is no ${id}.`);
  if (isName || !pointPattern.test(name)) return { aim: { name } };

  if (!frame || seen?.window?.id !== now.window?.id) throw new Miss("You have no picture of this window to point at.");
  const inPicture = pointFrom(numbersIn(name));
  const point = inPicture && toDesktop(frame, inPicture, model.coordinates);
  if (!point) throw new Miss("That point is outside the picture.");
  return { aim: { point } };
}
