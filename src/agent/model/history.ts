import type { Message } from "./chat.ts";
import { patchPixels } from "./frame.ts";
import { type Picture, showing } from "./pictures.ts";
import { tokensIn } from "./tokens.ts";
import { callInWords } from "./tools-in-words.ts";

/** Something told to the model. `screen` and `picture` go stale, and are the first to be dropped. */
export type Note = { text: string; screen?: string | undefined; picture?: Picture | undefined };

export type Answered = Readonly<{ id: string; name: string; arguments: object; result: Note }>;

type Entry =
  | Readonly<{ kind: "request" | "remark"; note: Note }>
  | Readonly<{ kind: "reply"; words: string; calls: readonly Answered[] }>;

const tokensPerMessage = 8;
const maxPictures = 3;
const remindedLength = 160;
/** Dropping is done seldom and much at a time, as each time the server must read the whole prompt again. */
const shareKept = 0.6;

const textOf = ({ text, screen }: Note) => [text, screen].filter(Boolean).join("\n");
const notesOf = (entry: Entry): Note[] =>
  entry.kind === "reply" ? entry.calls.map(({ result }) => result) : [entry.note];

function tokensOf(entry: Entry): number {
  const said = entry.kind === "reply" ? [entry.words, ...entry.calls.map(callInWords)] : [];
  const notes = notesOf(entry);
  const pixels = notes.map(({ picture }) => (picture ? picture.frame.width * picture.frame.height : 0));
  return [
    ...[...said, ...notes.map(textOf)].map((text) => tokensIn(text) + tokensPerMessage),
    ...pixels.map((count) => count / patchPixels ** 2),
  ].reduce((sum, each) => sum + each, 0);
}

/** A conversation with a model. Every call has a result from the start, so it is valid wherever a request stops. */
export class History {
  private entries: Entry[] = [];
  private callCount = 0;

  get tokens(): number {
    return this.entries.reduce((sum, entry) => sum + tokensOf(entry), 0);
  }

  /** The words of the latest request. */
  get request(): string {
    const entry = this.entries.findLast(({ kind }) => kind === "request");
    return entry?.kind === "request" ? entry.note.text : "";
  }

  /** The tool of the last call, if it failed and nothing has been said since. */
  get failedTool(): string | undefined {
    const entry = this.entries.at(-1);
    const call = entry?.kind === "reply" ? entry.calls.at(-1) : undefined;
    return call?.result.text.startsWith("Failed") ? call.name : undefined;
  }

  /** A `request` is the person's; the last one is never dropped. */
  add(kind: "request" | "remark", note: Note): void {
    this.entries.push({ kind, note });
  }

  /** Gives each call with its result, to be filled in. */
  addReply<Call extends Readonly<{ name: string; arguments: object }>>(
    words: string,
    calls: readonly Call[],
  ): Readonly<{ call: Call; result: Note }>[] {
    const pending = calls.map((call) => ({ call, result: { text: "Not done." } }));
    // Mistral's templates take only ids of nine letters and digits.
    const nextId = () => `call${String(++this.callCount).padStart(5, "0")}`;
    const answered = pending.map(({ call, result }) => ({ ...call, id: nextId(), result }));
    this.entries.push({ kind: "reply", words, calls: answered });
    return pending;
  }

  /** Takes back a request that could not be put to the model, so that it does not weigh on the next. */
  withdrawUnanswered(): boolean {
    return this.entries.at(-1)?.kind === "request" && this.entries.pop() !== undefined;
  }

  /** Makes room if it is needed. Changes mean nothing without their start, so `screenNow` replaces them. */
  fit(maxTokens: number, screenNow: () => string | undefined): void {
    const notes = this.entries.flatMap(notesOf);
    const pictured = notes.filter(({ picture }) => picture);
    if (this.tokens <= maxTokens && pictured.length <= maxPictures) return;
    const last = notes.at(-1);
    const lastReply = this.entries.at(-1);
    const fresh = lastReply ? notesOf(lastReply) : [];
    for (const note of pictured) if (note !== pictured.at(-1) || !fresh.includes(note)) note.picture = undefined;
    if (this.tokens <= maxTokens * shareKept) return;

    for (const note of notes) note.screen = undefined;
    if (last) last.screen = screenNow();
    const request = this.entries.findLast(({ kind }) => kind === "request");
    const isOver = (share: number) => this.tokens > maxTokens * share;
    // Earlier requests go first, each with all that followed it.
    while (isOver(shareKept) && this.entries[0] !== request) {
      const next = this.entries.findIndex(({ kind }, at) => at > 0 && kind === "request");
      this.entries.splice(0, next);
    }
    // What was done matters more than a large batch: without it the model does it again.
    while (isOver(0.85)) {
      const oldest = this.entries.findIndex(({ kind }) => kind === "reply");
      if (oldest < 0 || oldest === this.entries.findLastIndex(({ kind }) => kind === "reply")) break;
      this.entries.splice(oldest, 1);
    }
  }

  /** `inWords` is for a server that takes no tools. */
  messages(inWords: boolean): Message[] {
    const messages: Message[] = [];
    const tell = (text: string, picture: Picture | undefined) => {
      // Some templates insist that the roles take turns.
      const last = messages.at(-1);
      const before = last?.role === "user" && typeof last.content === "string" ? `${messages.pop()?.content}\n` : "";
      messages.push(picture ? showing(picture, before + text) : { role: "user", content: before + text });
    };
    let request = "";
    for (const entry of this.entries) {
      if (entry.kind === "request") request = entry.note.text.slice(0, remindedLength);
      if (entry.kind !== "reply") {
        tell(textOf(entry.note), entry.note.picture);
        continue;
      }
      const { words, calls } = entry;
      const picture = calls.findLast(({ result }) => result.picture)?.result.picture;
      if (inWords || calls.length === 0) {
        messages.push({ role: "assistant", content: [words, ...calls.map(callInWords)].filter(Boolean).join("\n") });
        const results = calls.map(({ result }) => textOf(result));
        // Left with a result alone, a small model forgets what it was for.
        if (calls.length > 0) tell([...results, `The request: ${request}`].join("\n"), picture);
        continue;
      }
      const tool_calls = calls.map(({ id, name, arguments: given }) => ({
        id,
        type: "function" as const,
        function: { name, arguments: JSON.stringify(given) },
      }));
      messages.push({ role: "assistant", content: words, tool_calls });
      for (const { id, result } of calls) messages.push({ role: "tool", tool_call_id: id, content: textOf(result) });
      if (picture) tell("The screen now.", picture);
    }
    return messages;
  }
}
