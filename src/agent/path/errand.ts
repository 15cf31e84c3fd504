import type { Inspection } from "../../core/screen.ts";
import type { Verdict } from "../../guard/verdict.ts";
import type { Target } from "./target.ts";

export type ErrandCard = Readonly<{
  text: string;
  quote?: string;
  /** What the last click will land on, if that is known now: it is judged for the one card too. */
  goal?: Inspection | undefined;
}>;

/**
 * Several actions that the person approves as one, such as a path through a menu. Each is still resolved and judged
 * in its turn, and one that the card did not cover gets a card of its own.
 */
export class Errand {
  private approved: Readonly<{ target: Target; warning: string | undefined }> | undefined;
  private readonly card: ErrandCard;
  private readonly scope: "app" | "window" | "field";

  constructor(card: ErrandCard, scope: "app" | "window" | "field" = "window") {
    this.card = card;
    this.scope = scope;
  }

  get unshownCard(): ErrandCard | undefined {
    return this.approved ? undefined : this.card;
  }

  approve(target: Target, verdict: Verdict): void {
    this.approved ??= { target, warning: verdict.level === "sensitive" ? verdict.reason : undefined };
  }

  covers({ app, window, control }: Target, verdict: Verdict): boolean {
    if (!this.approved || app.id !== this.approved.target.app.id) return false;
    if (this.scope !== "app" && window?.id !== this.approved.target.window?.id) return false;
    if (this.scope === "field" && control?.ref !== this.approved.target.control?.ref) return false;
    const warnedOf = this.card.goal ?? this.approved.target.control;
    const isWarned =
      verdict.reason === this.approved.warning && control?.name.toLowerCase() === warnedOf?.name.toLowerCase();
    return verdict.level !== "sensitive" || isWarned;
  }
}
