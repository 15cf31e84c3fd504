import type { Conversation } from "../agent/conversation.ts";
import { focusLeft, untilFocusLeaves } from "../agent/dictation.ts";
import type { Task } from "../agent/task.ts";
import type { Settings } from "../core/settings.ts";
import type { Presenter } from "./presenter.ts";
import type { Speech } from "./speech.ts";
import type { Turn } from "./turn.ts";

type Resting = Readonly<{
  presenter: Presenter;
  speech: Speech;
  conversation: Conversation;
  settings: Settings;
  turn: Turn | undefined;
  keepsListening: boolean;
  endConversation(): void;
}>;

/** The time between requests: what is shown, and what ends by itself. */
export class Rest {
  private idleTimer: NodeJS.Timeout | undefined;
  private watchingDictation = new AbortController();
  private readonly assistant: Resting;

  constructor(assistant: Resting) {
    this.assistant = assistant;
  }

  /** Shows the state between requests, and starts the idle time. */
  begin(): void {
    const { turn, conversation, keepsListening, presenter, settings } = this.assistant;
    if (turn) return;
    const { dictation, marks, mode } = conversation;
    const dictating = dictation !== undefined;
    const attentive = keepsListening || dictating || marks !== undefined;
    void presenter.update({
      ...{ turn: "none", awake: false, attentive, dictating, mode, target: undefined, step: dictation && "Dictating" },
      ...(!dictating && { glow: undefined }),
      ...(!marks && { marks: undefined }),
    });
    if (!dictating) this.watchingDictation.abort();
    clearTimeout(this.idleTimer);
    if (conversation.said.length === 0 && !attentive) return;
    this.idleTimer = setTimeout(() => this.assistant.endConversation(), settings.limits.idleMinutes * 60_000).unref();
  }

  end(): void {
    this.watchingDictation.abort();
    clearTimeout(this.idleTimer);
  }

  async watchDictation(task: Task): Promise<void> {
    this.watchingDictation = new AbortController();
    const { signal } = this.watchingDictation;
    // Whatever keeps Sayso from seeing the field ends dictation as well.
    await untilFocusLeaves(task, signal).catch(() => {});
    if (signal.aborted) return;
    const { conversation, speech, presenter } = this.assistant;
    conversation.dictation = undefined;
    speech.say(focusLeft);
    this.begin();
    void presenter.update({ notice: { text: focusLeft, tone: "plain" } });
  }
}
