import { plain } from "./plain.ts";
import type { Snapshot } from "./snapshot.ts";

/** What a person gives to be entered: a quotation, a number, or a name within a sentence. */
const values = /["“]([^"”]+)["”]|\d[\d.,]*\d|(?<=[\p{L},] )\p{Lu}\p{Ll}+/gu;
/** What is to be operated may be called something else on the screen. */
const targets = /\b(?:[Cc]lick|[Pp]ress|[Hh]it|[Oo]pen|[Cc]hoose)(?: on)?(?: the)?(?: \p{Lu}\S*| ["“][^"”]+["”])+/gu;
const negation = /^ .*\b(no|not|don t|without|except|but|never|off|un\w+|whether|if)\b/;

/**
 * A page thanks whoever sends its form, filled in or not. This notices what the request gave and the form never got,
 * which no evidence can make up for.
 */
export class Omissions {
  /** All that was on the screen, or typed. */
  private readonly used = new Set<string>();
  private readonly emptyFields = new Set<string>();
  private readonly everTicked = new Map<string, boolean>();
  private readonly request: string;

  constructor(request: string) {
    this.request = request;
  }

  typed(text: string): void {
    this.used.add(plain(text));
  }

  saw({ window, controls }: Snapshot): void {
    this.used.add(plain(`${window?.app.name} ${window?.title}`));
    for (const { role, name, ref, value = "", checked, multiline } of controls) {
      this.used.add(plain(`${name} ${value}`));
      if (role === "textbox" && !multiline) this.emptyFields[value ? "delete" : "add"](ref);
      if (role === "checkbox" || role === "radio") this.everTicked.set(name, !!(checked || this.everTicked.get(name)));
    }
  }

  get areThere(): boolean {
    return (this.emptyFields.size > 0 && this.hasUnusedValue) || this.hasUntickedChoice;
  }

  private get hasUnusedValue(): boolean {
    const used = [...this.used].join("\n");
    return [...this.request.replace(targets, "").matchAll(values)].some(([value]) => !used.includes(plain(value)));
  }

  private get hasUntickedChoice(): boolean {
    const request = plain(this.request);
    return [...this.everTicked].some(([name, wasTicked]) => {
      const at = plain(name).trim() ? request.indexOf(plain(name)) : -1;
      return !wasTicked && at >= 0 && !negation.test(request.slice(0, at + 1));
    });
  }
}
