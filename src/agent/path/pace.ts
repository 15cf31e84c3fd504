import { accessibilityLagMs } from "../waiting.ts";

/** Text is typed this many characters at a time, with a look at the focus before each piece. */
export const pieceLength = 5;

/** A caret also goes back when it moves to another field, and word of the focus may come this much later. */
const focusNewsMs = 120;

/**
 * Keeps typing in step with a field's caret. Keys that wait in an app's queue land wherever its focus has gone by then,
 * and no Stop can call them back, so a piece is held while the app has more than one piece left to read.
 */
export class Pace {
  private caret: number | undefined;
  private unread = 0;
  private patienceMs = accessibilityLagMs;
  private heldUntilMs = 0;
  private waitingSinceMs: number | undefined;

  sent(piece: string): void {
    this.unread += [...piece].length;
    this.waitingSinceMs = undefined;
  }

  /** Whether the next piece may go, with the caret here. */
  allowsMore(caret: number, nowMs: number): boolean {
    const moved = caret - (this.caret ?? caret);
    this.caret = caret;
    if (moved !== 0) {
      // A caret that goes back has begun a new paragraph, or the app has rewritten the text.
      this.unread = moved < 0 ? 0 : Math.max(0, this.unread - moved);
      this.patienceMs = accessibilityLagMs;
    }
    if (moved < 0) this.heldUntilMs = nowMs + focusNewsMs;
    if (nowMs < this.heldUntilMs) return false;
    if (this.unread <= pieceLength) return true;
    this.waitingSinceMs ??= nowMs;
    if (nowMs - this.waitingSinceMs < this.patienceMs) return false;
    // The field is full, drops these characters or does not tell. It is not waited for until its caret moves again.
    this.unread = 0;
    this.patienceMs = 0;
    return true;
  }
}
