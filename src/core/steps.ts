import * as z from "zod";
import {
  actionSchema,
  aimSchema,
  arrangementSchema,
  directionSchema,
  nameSchema,
  textSchema,
  timesSchema,
} from "./actions.ts";

// biome-ignore format: grouped by purpose
export const shortcutNames = [
  "copy", "cut", "paste", "undo", "redo", "save", "save-as", "select-all", "find", "find-next", "find-previous",
  "context-menu", "new", "open", "print", "bold", "italic", "underline",
  "line-start", "line-end", "document-start", "document-end",
  "new-tab", "next-tab", "previous-tab", "close-tab", "reopen-tab", "address-bar",
  "back", "forward", "parent-folder", "reload", "zoom-in", "zoom-out", "zoom-reset",
] as const;
export type ShortcutName = (typeof shortcutNames)[number];

export const textUnits = ["character", "word", "sentence", "line", "paragraph"] as const;
export type TextUnit = (typeof textUnits)[number];

/** A stretch of the focused field's text. `that` is the selection, else what Sayso typed last. */
const spanSchema = z.union([
  z.enum(["that", "all"]),
  z.strictObject({ side: z.enum(["previous", "this", "next"]), count: timesSchema, unit: z.enum(textUnits) }),
  z.strictObject({ words: nameSchema, through: nameSchema.optional() }),
  /** From the caret. */
  z.strictObject({ upTo: z.enum(["start", "end"]), of: z.enum([...textUnits, "document"]) }),
  z.strictObject({ line: z.int().min(1) }),
]);
export type Span = Readonly<z.infer<typeof spanSchema>>;

/** One thing that a person asks for on the screen: an action, or a few that belong together. Routines store these. */
export const stepSchema = z.discriminatedUnion("kind", [
  actionSchema,
  z.strictObject({ kind: z.literal("quit"), app: nameSchema }),
  z.strictObject({ kind: z.literal("arrange"), app: nameSchema, how: arrangementSchema }),
  z.strictObject({ kind: z.literal("check"), target: aimSchema, checked: z.boolean() }),
  z.strictObject({ kind: z.literal("expand"), target: aimSchema, expanded: z.boolean() }),
  z.strictObject({
    kind: z.literal("slide"),
    target: aimSchema,
    how: z.enum(["to-value", "to-percent", "by-percent"]),
    amount: z.number(),
  }),
  z.strictObject({ kind: z.literal("choose"), target: aimSchema, path: z.array(nameSchema).min(1).max(6) }),
  z.strictObject({ kind: z.literal("focus"), target: aimSchema }),
  z.strictObject({ kind: z.literal("fill"), target: aimSchema, text: textSchema.or(z.literal("")) }),
  z.strictObject({ kind: z.literal("shortcut"), name: z.enum(shortcutNames), times: timesSchema }),
  z.strictObject({ kind: z.literal("scroll-end"), direction: directionSchema }),
  z.strictObject({ kind: z.literal("scroll-on"), direction: directionSchema }),
  z.strictObject({ kind: z.literal("scroll-to"), name: nameSchema, direction: directionSchema }),
  z.strictObject({
    kind: z.literal("edit"),
    change: z.enum(["select", "delete", "capitalise", "uppercase", "lowercase", "go-before", "go-after"]),
    span: spanSchema,
  }),
  z.strictObject({ kind: z.literal("format"), style: z.enum(["bold", "italic", "underline"]), span: spanSchema }),
  z.strictObject({ kind: z.literal("insert"), text: textSchema, side: z.enum(["before", "after"]), words: nameSchema }),
  z.strictObject({ kind: z.literal("replace"), old: nameSchema, text: textSchema }),
  z.strictObject({ kind: z.enum(["go", "search"]), text: textSchema, inNewTab: z.literal(true).optional() }),
  z.strictObject({ kind: z.literal("find"), text: textSchema }),
  z.strictObject({ kind: z.literal("read"), what: z.enum(["text", "selection", "window", "controls", "apps"]) }),
  z.strictObject({ kind: z.literal("read-span"), span: spanSchema }),
  z.strictObject({ kind: z.literal("read-control"), target: aimSchema }),
]);
export type Step = Readonly<z.infer<typeof stepSchema>>;
export type StepOf<Kind extends Step["kind"]> = Step & { kind: Kind };
