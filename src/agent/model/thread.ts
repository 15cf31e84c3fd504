import type { Conversation } from "../conversation.ts";
import { Chat } from "./chat.ts";
import type { Senses } from "./eyes.ts";
import { ContextFull, NoTools } from "./faults.ts";
import type { Frame } from "./frame.ts";
import { History } from "./history.ts";
import { Listing } from "./listing.ts";
import { type Reply, readReply } from "./replies.ts";
import type { Model } from "./servers.ts";
import type { Snapshot } from "./snapshot.ts";
import { tokensIn } from "./tokens.ts";
import { instructionsFor, toolsFor } from "./tools.ts";
import { schemaOfCall, toolsInWords } from "./tools-in-words.ts";

const assumedContextTokens = 4096;
const replyTokens = { least: 400, most: 2048 };
const threads = new WeakMap<Conversation, Thread>();

/** What one model knows of one conversation. */
export class Thread {
  readonly history = new History();
  readonly listing = new Listing();
  readonly screenChat = new Chat();
  /** The screen as the model was last told of it, and the picture that its coordinates refer to. */
  seen: Snapshot | undefined;
  frame: Frame | undefined;
  private readonly chat = new Chat();
  private takesTools = true;
  /** Learnt from an overflow. */
  private contextLimit = Number.POSITIVE_INFINITY;
  /** How many tokens the server counts for each one estimated. */
  private tokenRatio = 1;
  model: Model;

  private constructor(model: Model) {
    this.model = model;
  }

  /** What was shown to one server is never passed on to another. */
  static of(conversation: Conversation, model: Model): Thread {
    const known = threads.get(conversation);
    const isSame =
      known && (["baseUrl", "name", "remoteHost"] as const).every((key) => known.model[key] === model[key]);
    const thread = isSame ? known : new Thread(model);
    thread.model = model;
    threads.set(conversation, thread);
    return thread;
  }

  private get contextTokens(): number {
    return Math.min(this.model.contextTokens ?? assumedContextTokens, this.contextLimit);
  }

  /** The most that one list, or one reading, may take. */
  get listTokens(): number {
    return Math.min(1500, Math.floor(this.contextTokens / 7));
  }

  /** Gets the model's next reply to the history. */
  async next(senses: Senses, signal: AbortSignal, onWords?: (content: string) => void): Promise<Reply> {
    const { model, history } = this;
    for (let overflows = 0; ;) {
      const inWords = !model.tools || !this.takesTools;
      const tools = inWords ? undefined : toolsFor(senses);
      const schema = inWords ? this.schemaFor(senses) : undefined;
      const instructions = [instructionsFor(senses, model.coordinates), inWords && toolsInWords(toolsFor(senses))]
        .filter(Boolean)
        .join("\n");
      const fixedTokens = tokensIn(instructions + JSON.stringify(tools ?? ""));
      const room = (this.contextTokens - replyTokens.least) / this.tokenRatio - fixedTokens;
      history.fit(room, () => this.seen && this.listing.whole(this.seen, this.listTokens));
      const estimate = fixedTokens + history.tokens;
      const left = Math.floor(this.contextTokens - estimate * this.tokenRatio);
      // Ollama would drop the start of the prompt without a word.
      if (left < 0 && model.contextTokens) throw new ContextFull();

      try {
        const messages = [{ role: "system" as const, content: instructions }, ...history.messages(inWords)];
        const maxTokens = Math.max(replyTokens.least, Math.min(replyTokens.most, left));
        const completion = await this.chat.complete(model, { messages, tools, schema, maxTokens }, signal, onWords);
        this.tokenRatio = Math.max(1, Math.min(2, (completion.promptTokens ?? 0) / estimate));
        return readReply(completion);
      } catch (error) {
        if (error instanceof NoTools && !inWords) this.takesTools = false;
        else if (error instanceof ContextFull && ++overflows <= 2) this.shrink(error, estimate);
        else throw error;
      }
    }
  }

  private schemaFor(senses: Senses) {
    const { seen } = this;
    // In a picture, a target need not be on the list.
    const isListOnly = senses.pictures === "none" && !senses.locates;
    const targets = seen && isListOnly ? this.listing.targetsIn(seen) : [];
    const { request, failedTool } = this.history;
    return schemaOfCall(toolsFor(senses), { seen, targets, request, failedTool });
  }

  private shrink({ contextTokens }: ContextFull, estimate: number): void {
    const isNews = contextTokens !== undefined && contextTokens < this.contextTokens;
    this.contextLimit = isNews
      ? contextTokens
      : Math.min(this.contextTokens, Math.max(2048, estimate * this.tokenRatio));
  }
}
