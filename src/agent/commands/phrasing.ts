import type { Command, Control } from "./command.ts";
import type { SlotValues } from "./slots.ts";

/** One meaning and the ways to say it, in the notation of notation.ts. `examples` are shown to people, and tested. */
export type Phrasing = Readonly<{
  does: string;
  examples: readonly string[];
  wordings: readonly string[];
  /** A few wordings stand for several steps, as "copy everything" does. */
  means(values: SlotValues): Command | Command[] | Control | undefined;
  /** Its last slot reaches across "and" and "then". */
  greedy?: true;
}>;

export type Family = Readonly<{ name: string; phrasings: readonly Phrasing[] }>;
