import { PlainError } from "../core/errors.ts";

// What can go wrong on every system, worded once.

/** How long an app may leave every question unanswered. */
export const patienceMs = 5000;

export const notResponding = () =>
  new PlainError("That app isn't responding. Wait for it or close it, then try again.");

export const uninstalled = (name: string) =>
  new PlainError(`${name} is no longer installed. Install it again, or name another app.`);

export const cannotSelect = () => new PlainError("I can't select that text. Try the arrow keys with Shift.");

export const missingKey = () =>
  new PlainError("This keyboard layout lacks a key of that shortcut. Try another layout.");
