import type { Ending } from "../../core/events.ts";
import { TaskEnded } from "../setbacks.ts";
import type { Task } from "../task.ts";
import { Deeds } from "./evidence.ts";
import type { Eyes } from "./eyes.ts";
import { Hands } from "./hands.ts";
import type { Note } from "./history.ts";
import { Omissions } from "./omissions.ts";
import type { Reply } from "./replies.ts";
import { claimsSuccess, speakAhead, speakable } from "./spoken.ts";
import type { Thread } from "./thread.ts";
import type { CallOf } from "./tools.ts";

const maxRepeats = 3;
const maxFailuresInARow = 4;
const stuck: Ending = { outcome: "stuck", summary: "I was getting nowhere, so I stopped. Try it in smaller steps." };

/** One request in a model's hands, from its words to an ending that the screen bears out. */
export class Run {
  private readonly deeds: Deeds;
  private readonly repeats = new Map<string, number>();
  private hands: Hands | undefined;
  private failuresInARow = 0;
  private wasReminded = false;
  private pauses: number;
  private readonly request: string;
  private readonly task: Task;
  private readonly thread: Thread;
  private readonly eyes: Eyes;
  private readonly foundHosts: readonly string[];
  private readonly signal: AbortSignal;

  /** `foundHosts` will get the screen though no setting names them. */
  constructor(
    request: string,
    task: Task,
    thread: Thread,
    eyes: Eyes,
    foundHosts: readonly string[],
    signal: AbortSignal,
  ) {
    this.request = request;
    this.task = task;
    this.thread = thread;
    this.eyes = eyes;
    this.foundHosts = foundHosts;
    this.signal = signal;
    this.deeds = new Deeds(task.done.length > 0, new Omissions(request));
    this.pauses = task.stage.pauses;
  }

  async carryOut(setback: string | undefined): Promise<Ending> {
    const { request, task, thread, foundHosts } = this;
    const { allowedHosts } = task.conversation;
    const isAllowed =
      task.settings.control.enabled && allowedHosts && foundHosts.every((host) => allowedHosts.includes(host));
    // Where it takes no card, the list comes with the request, which saves a call. A setback tells of the screen too.
    const screen = isAllowed || setback ? await this.changes() : undefined;
    const steps = task.done.flatMap((saved) => saved?.step ?? []);
    const text = [
      request,
      steps.length > 0 && `Already done: ${JSON.stringify(steps)}`,
      setback && `A first try failed: ${setback}`,
    ];
    thread.history.add("request", { text: text.filter(Boolean).join("\n"), screen: screen && `Screen:\n${screen}` });

    try {
      const ending = await this.converse();
      // With that, the roles take turns, and the model knows what the person heard.
      thread.history.addReply(ending.summary, []);
      return ending;
    } catch (error) {
      // A request that was stopped may unwind after the next one has begun.
      if (!this.signal.aborted && thread.history.withdrawUnanswered()) thread.seen = undefined;
      throw error;
    }
  }

  private async converse(): Promise<Ending> {
    const { task, thread, eyes, signal } = this;
    for (;;) {
      const onWords = this.deeds.hasActed ? undefined : speakAhead((sentence) => task.stage.say(sentence));
      const reply = await thread.next(eyes.senses, signal, onWords);
      const isStale = (await this.wasPaused()) && (await this.resume(reply.calls.length > 0));
      if (isStale) continue;
      const ending = reply.calls.length > 0 ? await this.follow(reply) : this.conclude(reply.words);
      if (ending) return ending;
      if (this.failuresInARow >= maxFailuresInARow) return stuck;
    }
  }

  /** Carries out a reply's calls, up to the first surprise. */
  private async follow({ words, calls }: Reply): Promise<Ending | undefined> {
    const pending = this.thread.history.addReply(words, calls);
    for (const [at, { call, result }] of pending.entries()) {
      if ("problem" in call) {
        result.text = `Failed: ${call.problem}`;
        this.failuresInARow++;
        this.task.countStep();
        return undefined;
      }
      if (call.name === "ask" || call.name === "finish") {
        result.text = "OK.";
        if (call.name === "finish") return this.finish(call.arguments, words);
        return { outcome: "replied", summary: speakable(call.arguments.question) };
      }
      try {
        const { note, state, went } = await (await this.reach()).use(call, at === pending.length - 1, this.signal);
        Object.assign(result, note);
        this.failuresInARow = went === "wrong" ? this.failuresInARow + 1 : 0;
        if (call.name !== "wait" && this.isRepeating(JSON.stringify(call) + state)) return stuck;
        if ((await this.wasPaused()) && (await this.resume(true))) return undefined;
        if (went !== "well") return undefined;
      } catch (error) {
        if (!(error instanceof TaskEnded) || this.signal.aborted) throw error;
        return error.ending.outcome === "denied"
          ? this.closeDenied(error.ending, result)
          : this.close(error.ending, result);
      }
    }
    return undefined;
  }

  private isRepeating(key: string): boolean {
    const count = (this.repeats.get(key) ?? 0) + 1;
    this.repeats.set(key, count);
    return count >= maxRepeats;
  }

  private close(ending: Ending, result: Note): Ending {
    result.text = `Not done: ${ending.summary}`;
    return ending;
  }

  /** The model hears of a no, and may say a last word. Whatever it calls then is not run. */
  private async closeDenied(ending: Ending, result: Note): Promise<Ending> {
    result.text = "Not done: the user did not allow it. Do not try another way. Reply in one short sentence.";
    const reply = await this.thread.next(this.eyes.senses, this.signal).catch(() => undefined);
    this.signal.throwIfAborted();
    const words = reply?.calls.length === 0 ? speakable(reply.words) : "";
    return words && !claimsSuccess(words) ? { ...ending, summary: `${ending.summary} ${words}` } : ending;
  }

  /** Words with no call. After actions they prove nothing, so the model is asked once for its evidence. */
  private conclude(words: string): Ending | undefined {
    const { history } = this.thread;
    if (!words) {
      this.failuresInARow++;
      history.add("remark", { text: "Nothing came but thoughts. Call a tool, or answer." });
    } else if (this.deeds.hasActed && !this.wasReminded) {
      this.wasReminded = true;
      history.addReply(words, []);
      history.add("remark", { text: "If steps are left, do them. If not, call finish with evidence." });
    } else return this.endingOf(this.deeds.hasActed ? "unverified" : "replied", words);
    return undefined;
  }

  private async finish(given: CallOf<"finish">["arguments"], words: string): Promise<Ending> {
    const outcome = this.hands ? await this.hands.judge(given, this.signal) : "replied";
    return this.endingOf(outcome, given.summary ?? (words || "Done."));
  }

  private endingOf(outcome: "done" | "replied" | "unverified", words: string): Ending {
    const summary = speakable(words);
    if (outcome === "unverified")
      return {
        outcome,
        summary: `I acted, but I can't find the result on the screen, so please check. The model says: ${summary}`,
      };
    if (this.deeds.hasActed) return { outcome, summary };
    const refusal = this.hands?.observer.refusal;
    if (refusal) return refusal.ending;
    return {
      outcome,
      summary: claimsSuccess(summary) ? `I did nothing on the screen. The model says: ${summary}` : summary,
    };
  }

  private async wasPaused(): Promise<boolean> {
    const { stage } = this.task;
    await stage.checkpoint(this.signal);
    const hasGrown = stage.pauses !== this.pauses;
    this.pauses = stage.pauses;
    return hasGrown;
  }

  /** Tells the model of a pause, unless it was only answering and nothing was added. Says whether it did. */
  private async resume(wasActing: boolean): Promise<boolean> {
    const { stage, conversation } = this.task;
    const added = stage.takeInstructions();
    if (!wasActing && added.length === 0) return false;
    conversation.said.push(...added);
    const text = ["The user paused you, and now lets you go on.", ...added.map((each) => `They add: ${each}`)];
    // What the person did meanwhile is no evidence of the model's work.
    const now = await this.hands?.survey(this.signal, "found");
    this.thread.history.add("remark", { text: text.join("\n"), screen: now && this.hands?.observer.changes(now) });
    return true;
  }

  private async changes(): Promise<string> {
    const hands = await this.reach();
    return hands.observer.changes(await hands.survey(this.signal));
  }

  /** Shows the Allow card if need be. */
  private async reach(): Promise<Hands> {
    const { task, thread, eyes, deeds } = this;
    this.hands ??= new Hands(
      task,
      (await task.screen("model", this.signal, this.foundHosts)).view,
      thread,
      eyes,
      deeds,
    );
    return this.hands;
  }
}
