/** What a control can do that must be asked about, as it is worded on a card. */
export const doing = {
  discards: "discards or overwrites your work",
  deletes: "deletes or ends something",
  buys: "spends or moves money",
  sends: "sends or publishes something",
  grants: "changes who may see or do something",
  installs: "installs or runs a program",
  confirms: "confirms something that may not be undone",
} as const;

export type Effect = keyof typeof doing;

/**
 * A pattern for any entry of these comma-separated lists. In an entry, `a/b_c` is "a" or "b c", `[a]` is optional,
 * `*` is any word and `…` up to four. All else is as in a regular expression.
 */
export function oneOf(...lists: string[]): string {
  const entries = lists
    .join(", ")
    .replace(/\/\s+/g, "/")
    .replace(/\s+/g, " ")
    .replace(/[\w'?]+(\/[\w'?]+)+/g, (words) => `(?:${words.replaceAll("/", "|")})`)
    .replace(/(?<=^|[ [])\*(?=[ \],]|$)/g, "\\S+")
    .replace(/(?<=^| )(\[\S+\] )+/g, (optional) => optional.replace(/\[(\S+)\] /g, "(?:$1_)?"))
    .replaceAll(" … ", "(?: \\S+){0,4}? ")
    .replaceAll("_", " ");
  return `(?:${entries.replaceAll(", ", "|")})`;
}

export const is = (entries: string): RegExp => new RegExp(`^${oneOf(entries)}$`);
export const starts = (entries: string): RegExp => new RegExp(`^${oneOf(entries)}(?: |$)`);
export const ends = (entries: string): RegExp => new RegExp(`(?:^| )${oneOf(entries)}$`);
export const has = (entries: string): RegExp => new RegExp(`(?:^| )${oneOf(entries)}(?: |$)`);

/** A look-up of the first effect whose list a clause fits. */
export function byEffect(
  fit: (entries: string) => RegExp,
  lists: Readonly<Partial<Record<Effect, string>>>,
): (clause: string) => Effect | undefined {
  const patterns = Object.entries(lists).map(([effect, entries]) => [effect as Effect, fit(entries)] as const);
  return (clause) => patterns.find(([, pattern]) => pattern.test(clause))?.[0];
}
