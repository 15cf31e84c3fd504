import type { Ending } from "../../core/events.ts";
import type { Control } from "../../core/screen.ts";
import type { Omissions } from "./omissions.ts";
import { plain } from "./plain.ts";
import { factOf, type Snapshot } from "./snapshot.ts";

/** `label` is the part of its text that says nothing of its state. */
type Fact = Readonly<{ key: string; text: string; label?: string }>;

/** Worded as in the list, since models copy from there. */
function factAbout(control: Control): Fact {
  const { name, value = "", checked, editable } = control;
  const state = checked === undefined ? "" : checked ? `checked ${name} selected` : "unchecked";
  return { key: factOf(control), text: plain(`${name} ${value} ${state}`), label: editable ? plain(name) : undefined };
}

function factsOf({ window, controls }: Snapshot): Fact[] {
  if (!window) return [];
  const title = { key: `${window.id} ${window.title}`, text: plain(`${window.app.name} ${window.title}`) };
  return [title, ...controls.map(factAbout)];
}

/** The text that evidence names, without the id and role that the list put before it. */
function sought(evidence: string | undefined): string[] {
  const text = plain((evidence ?? "").replaceAll("\\n", " ").replace(/^(\w+: )?e\d+ /, ""));
  const quotations = [...(evidence ?? "").matchAll(/["“]([^"”]+)["”]/g)].map(([, inside = ""]) => plain(inside));
  return [text, ...(quotations.length === 1 ? quotations : [])].filter((each) => each.trim());
}

const holds = (facts: readonly Fact[], evidence: string | undefined) =>
  sought(evidence).some((wanted) => facts.some(({ text, label }) => text.includes(wanted) && !label?.includes(wanted)));

export type Claim = Readonly<{ evidence?: string; gone?: string }>;

/**
 * What one request did to the screen, and so what can count as evidence for it: only what its actions brought about.
 * Whatever was merely found, by looking, switching or scrolling, proves nothing.
 */
export class Deeds {
  /** `opened` if apps were brought up but nothing was operated. */
  private most: "nothing" | "opened" | "operated";
  private lastFailed = false;
  private readonly found = new Map<string, Fact>();
  private readonly caused = new Set<string>();
  readonly omissions: Omissions;

  /** Another route may have acted before it gave the request to the model. */
  constructor(hasActed: boolean, omissions: Omissions) {
    this.omissions = omissions;
    this.most = hasActed ? "opened" : "nothing";
  }

  get hasActed(): boolean {
    return this.most !== "nothing";
  }

  saw(snapshot: Snapshot): void {
    this.omissions.saw(snapshot);
    for (const fact of factsOf(snapshot)) if (!this.caused.has(fact.key)) this.found.set(fact.key, fact);
  }

  opened(after: Snapshot): void {
    if (this.most === "nothing") this.most = "opened";
    this.lastFailed = false;
    this.saw(after);
  }

  operated(after: Snapshot, worked: boolean): void {
    this.most = "operated";
    this.lastFailed = !worked;
    this.followed(after);
  }

  /** An effect may take a while to show. */
  followed(after: Snapshot): void {
    if (this.most !== "operated") {
      this.saw(after);
      return;
    }
    this.omissions.saw(after);
    for (const { key } of factsOf(after)) if (!this.found.has(key)) this.caused.add(key);
  }

  missed(): void {
    this.lastFailed = true;
  }

  /** The outcome that the screen supports. */
  judge({ evidence, gone }: Claim, now: Snapshot): Extract<Ending["outcome"], "done" | "replied" | "unverified"> {
    if (this.most === "nothing") return "replied";
    if (this.lastFailed) return "unverified";
    const facts = factsOf(now);
    if (this.most === "opened") {
      if (now.window && holds(facts.slice(0, 1), evidence)) return "done";
      return holds(facts, evidence) ? "replied" : "unverified";
    }
    const isNew = holds(
      facts.filter(({ key }) => !this.found.has(key)),
      evidence,
    );
    // A dialog in front hides what is behind it, but has not removed it.
    const canTellGone = now.app === undefined || (now.window !== undefined && now.window.kind !== "dialog");
    const hasGone = canTellGone && holds([...this.found.values()], gone) && !holds(facts, gone);
    this.omissions.saw(now);
    return (isNew || hasGone) && !this.omissions.areThere ? "done" : "unverified";
  }
}
