import { EventEmitter } from "node:events";
import { carryOut, done, type Request, textOf } from "../agent/carry-out.ts";
import type { Control } from "../agent/commands/command.ts";
import { readRequest } from "../agent/commands/parse.ts";
import { Conversation } from "../agent/conversation.ts";
import { clickOnEntry } from "../agent/in-context.ts";
import { commandsInView } from "../agent/in-view.ts";
import { offstage } from "../agent/stage.ts";
import { type Surroundings, Task } from "../agent/task.ts";
import { messageOf } from "../core/errors.ts";
import { type Ending, type Event, type Outcome, succeeded } from "../core/events.ts";
import type { Overlay } from "../core/overlay.ts";
import type { Mode } from "../core/scene.ts";
import type { Bitmap } from "../core/screen.ts";
import type { Settings } from "../core/settings.ts";
import type { Voice } from "../voice/voice.ts";
import { Cards } from "./cards.ts";
import { Interference } from "./interference.ts";
import { Presenter } from "./presenter.ts";
import { type Queued, RequestQueue } from "./queue.ts";
import { Rest } from "./rest.ts";
import { Speech } from "./speech.ts";
import { stopped, Turn } from "./turn.ts";

export type AssistantPorts = Readonly<{
  overlay: Overlay;
  voice: Voice;
  surroundings: Surroundings;
  readSettings(): Promise<Settings>;
}>;

const tones: Partial<Record<Outcome, "good" | "plain">> = {
  done: "good",
  replied: "plain",
  stopped: "plain",
  denied: "plain",
};

const longestLookMs = 2000;

/** The conversation: it takes requests one at a time, and ends each with one outcome. */
export class Assistant extends EventEmitter<{ event: [Event]; picture: [Bitmap]; conversation: [] }> {
  readonly presenter: Presenter;
  readonly speech: Speech;
  readonly cards: Cards;
  readonly interference = new Interference();
  /** The request being worked on. */
  turn: Turn | undefined;
  conversation = new Conversation();
  keepsListening = false;
  /** While set, each step is followed by a picture. */
  picturesEachStep = false;
  private readonly queue = new RequestQueue((queued) => this.runTurn(queued));
  private lastRequest: Request | undefined;
  private lastEnding: Promise<Ending> | undefined;
  private readonly rest: Rest = new Rest(this);
  private readonly ports: AssistantPorts;
  settings: Settings;

  constructor(ports: AssistantPorts, settings: Settings) {
    super();
    this.ports = ports;
    this.settings = settings;
    const emit = (event: Event) => this.tell(event);
    this.presenter = new Presenter(ports.overlay, ports.voice);
    this.speech = new Speech(ports.voice, ports.overlay, this.presenter, emit);
    const acceptsSoftwarePointer = () => this.settings.approvals.softwarePointer;
    this.cards = new Cards({ presenter: this.presenter, speech: this.speech, emit, acceptsSoftwarePointer });
  }

  tell(event: Event): void {
    this.emit("event", event);
  }

  /** Shows a fault that is not the outcome of a request. */
  report(problem: string): void {
    this.tell({ type: "problem", text: problem });
    void this.presenter.update({ notice: { text: problem, tone: "bad" } });
  }

  apply(settings: Settings): void {
    const wasEnabled = this.settings.control.enabled;
    this.settings = settings;
    if (wasEnabled && !settings.control.enabled) this.endConversation();
    const { shortcuts, devices, control } = settings;
    this.presenter.updateSoon({ controlEnabled: control.enabled, shortcuts, devices });
  }

  /** Never rejects. If `abandoned` aborts, the request is stopped. */
  request(request: Request, abandoned?: AbortSignal): Promise<Ending> {
    this.lastEnding = this.take(request, abandoned);
    return this.lastEnding;
  }

  /** The rest of the last request's chain, which is carried out only if all before it was. */
  requestSequel(request: Request): void {
    this.lastEnding = this.lastEnding?.then((ending) => (ending.outcome === "done" ? this.take(request) : ending));
  }

  private async take(request: Request, abandoned?: AbortSignal): Promise<Ending> {
    try {
      const { route, steps } = readRequest(textOf(request));
      const control = route === "control" ? steps[0] : undefined;
      // In dictation, "yes" and "again" are words to be typed.
      const isProse =
        this.conversation.dictation &&
        request.via !== "spoken" &&
        !this.cards.kind &&
        control?.word !== "stop-dictation" &&
        !/^stop\W*$/i.test(request.text);
      if (control && !isProse) return await this.obey(control, request, abandoned);
    } catch (error) {
      return this.conclude({ outcome: "failed", summary: messageOf(error) });
    }
    if (this.turn?.isPaused) this.cards.addDetail(`Then: ${request.text}`);
    // Someone who speaks over a card has changed their mind.
    else if (request.via === "spoken" && this.cards.kind) this.turn?.stop();
    return this.queue.add(request, { isInstruction: this.turn?.isPaused === true, abandoned });
  }

  /** Whether words are a command because of what is on the screen. Nothing is kept of them. */
  async isCommandInView(text: string): Promise<boolean> {
    const task = new Task(this.ports.surroundings, this.settings, this.conversation, offstage);
    const signal = AbortSignal.timeout(longestLookMs);
    const found = async () => (await clickOnEntry(task, text, signal)) ?? commandsInView(task, text, signal);
    return (await found().catch(() => undefined)) !== undefined;
  }

  /** Stops the task, the requests that wait behind it, dictation and speech. */
  stop(): void {
    this.drop("all");
    this.turn?.stop();
    this.speech.hush();
    this.conversation.dictation = undefined;
    this.conversation.marks = undefined;
    this.rest.begin();
  }

  endConversation(): void {
    this.stop();
    this.conversation = new Conversation();
    this.keepsListening = false;
    this.lastRequest = undefined;
    this.emit("conversation");
    this.rest.begin();
  }

  setMode(mode: Mode): void {
    this.conversation.mode = mode;
    void this.presenter.update({ mode });
  }

  private async obey(
    { word, times = 1 }: Control,
    request: Request,
    abandoned: AbortSignal | undefined,
  ): Promise<Ending> {
    const reply = (summary: string, outcome: Ending["outcome"] = "done") => {
      this.tell({ type: "heard", text: request.text });
      return this.conclude({ outcome, summary });
    };
    const isBusy = this.turn !== undefined;
    switch (word) {
      case "no":
      case "stop":
        if (word === "no" && this.cards.kind) this.cards.decline();
        else this.stop();
        return { outcome: "done", summary: isBusy ? stopped.summary : "Nothing was running." };
      case "pause":
        this.speech.hush();
        this.turn?.pause("You asked me to.");
        return { outcome: "done", summary: isBusy ? "Paused." : "Nothing was running." };
      case "yes":
        if (!this.cards.kind) return this.queue.add(request, { isInstruction: false, abandoned });
        this.cards.remindToClick();
        return { outcome: "replied", summary: "Please click the card." };
      case "again":
        return this.lastRequest
          ? this.repeat(this.lastRequest, times, abandoned)
          : reply("There is nothing to repeat.", "replied");
      case "say-again":
        return reply(this.speech.lastSaid, "replied");
      case "keep-listening":
      case "sleep":
        this.keepsListening = word === "keep-listening";
        return reply(this.keepsListening ? "I'm listening." : "Going to sleep.");
      case "new-conversation":
        this.endConversation();
        await this.queue.idle();
        return reply("This is a new conversation.");
      case "stop-dictation":
        // The phrases before it are typed first.
        await this.queue.idle();
        this.conversation.dictation = undefined;
        return reply("Dictation is off.");
    }
  }

  private async repeat(request: Request, times: number, abandoned: AbortSignal | undefined): Promise<Ending> {
    const ending = await this.take(request, abandoned);
    return times > 1 && ending.outcome === "done" ? this.repeat(request, times - 1, abandoned) : ending;
  }

  private async runTurn({ request, abandoned }: Queued): Promise<Ending> {
    const { cards, presenter, speech, conversation } = this;
    const turn = new Turn({
      cards,
      presenter,
      speech,
      emit: (event) => this.tell(event),
      onPointer: (point) => {
        this.interference.restingPoint = point;
      },
      onPicture: (picture) => this.emit("picture", picture),
      wantsPictures: () => this.picturesEachStep,
      mode: () => conversation.mode,
      takeInstructions: () => this.queue.takeInstructions(),
      isAwaited: () => this.queue.hasWaiting,
    });
    const wasDictating = conversation.dictation !== undefined;
    this.turn = turn;
    this.rest.end();
    speech.hush();
    this.tell({ type: "heard", text: request.text });
    presenter.updateSoon({ turn: "running", awake: false, heard: request.text.slice(0, 500), notice: undefined });
    abandoned?.addEventListener("abort", () => turn.stop());

    let task: Task | undefined;
    const ending = await turn.run(async (signal) => {
      // A setting that was changed a moment ago counts, whether or not its file has been noticed.
      this.apply(await this.ports.readSettings());
      if (!wasDictating) turn.limitTo(this.settings.limits.minutes);
      task = new Task(this.ports.surroundings, this.settings, conversation, turn);
      return carryOut(task, request, signal);
    });
    this.turn = undefined;
    if (task?.done.length) this.lastRequest = { text: task.reheard ?? request.text, via: request.via };
    if (!succeeded(ending.outcome) && ending.outcome !== "failed" && ending.outcome !== "unverified") {
      conversation.dictation = undefined;
      this.drop("instructions");
    }
    if (task && conversation.dictation) void this.rest.watchDictation(task);

    // Its own voice would get in the way of the next command, and the screen shows that it is done.
    const isQuiet =
      ending.summary === done && (wasDictating || this.keepsListening || conversation.marks !== undefined);
    const unsaid = turn.said.reduce(
      (rest, said) => (rest.startsWith(said) ? rest.slice(said.length).trimStart() : rest),
      ending.summary,
    );
    this.conclude(ending, isQuiet || ending === stopped ? "" : unsaid);
    if (ending.outcome === "replied" && ending.summary.endsWith("?") && request.via === "spoken")
      void speech.finished().then((whole) => whole && this.ports.voice.wake());
    return ending;
  }

  private drop(which: "all" | "instructions"): void {
    for (let left = this.queue.drop(which); left > 0; left--) this.tell({ type: "ended", ...stopped });
  }

  private conclude(ending: Ending, toSay = ending.summary): Ending {
    const { outcome, summary } = ending;
    this.tell({ type: "ended", ...ending });
    if (toSay) this.speech.say(toSay);
    this.rest.begin();
    void this.presenter.update({ notice: { text: summary, tone: tones[outcome] ?? "bad" } });
    return ending;
  }
}
