export const strictness = { free: 0, ordinary: 1, sensitive: 2, refused: 3 } as const;

export type Level = keyof typeof strictness;

export type Verdict = Readonly<{
  level: Level;
  /** A sentence for the card, or for the refusal. */
  reason: string;
}>;

export const free: Verdict = { level: "free", reason: "This changes nothing." };
export const ordinary: Verdict = { level: "ordinary", reason: "This is an everyday action." };
export const sensitive = (reason: string): Verdict => ({ level: "sensitive", reason });
export const refused = (what: string): Verdict => ({ level: "refused", reason: `I never ${what}.` });

/** The strictest verdict, the first of equals. With none at all, nothing is known, and that is sensitive. */
export function strictest(verdicts: readonly (Verdict | undefined | false)[]): Verdict {
  const [first] = verdicts.filter((verdict) => !!verdict).sort((a, b) => strictness[b.level] - strictness[a.level]);
  return first ?? sensitive("I can't tell what this does.");
}
