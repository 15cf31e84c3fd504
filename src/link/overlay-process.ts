import { messageOf } from "../core/errors.ts";
import type { Overlay, OverlayReport } from "../core/overlay.ts";
import type { Scene } from "../core/scene.ts";
import type { Clip } from "../core/sound.ts";
import type { View, WindowPage } from "../core/view.ts";
import { findElectron } from "./electron.ts";
import type { Launch, News } from "./overlay-messages.ts";
import { type OverlayRun, runOverlay } from "./overlay-run.ts";

/** An overlay that takes this long over a scene is frozen, and is replaced. */
const frozenAfterMs = 10_000;
const crashLoop = { deaths: 5, withinMs: 60_000 };

/** Resolves once the overlay takes orders. The microphone opens with the first scene. */
export const startOverlay = (): Promise<Overlay> => OverlayProcess.start("full");

/** An overlay that only plays. It shows nothing, though Electron still needs a display. */
export const startSpeaker = (): Promise<Pick<Overlay, "play" | "onReport" | "close">> =>
  OverlayProcess.start("speaker");

class OverlayProcess implements Overlay {
  readonly #listeners = new Set<(report: OverlayReport) => void>();
  readonly #showing = new Map<number, () => void>();
  readonly #playing = new Map<number, Readonly<{ onStart(): void; finish(): void }>>();
  #run: OverlayRun | undefined;
  #supervising: Promise<void> | undefined;
  #scene: Scene | undefined;
  #view: View = {};
  #lastId = 0;
  #closed = false;

  static async start(role: Launch["role"]): Promise<OverlayProcess> {
    const overlay = new OverlayProcess();
    const electron = await findElectron();
    const launch = () => runOverlay(electron, role, (news) => overlay.#receive(news));
    overlay.#supervising = overlay.#supervise(await launch(), launch);
    return overlay;
  }

  get pid(): number | undefined {
    return this.#run?.pid;
  }

  async show(scene: Scene): Promise<void> {
    this.#scene = scene;
    const run = this.#run;
    if (!run) return;
    const id = ++this.#lastId;
    run.send({ type: "scene", id, scene });
    const frozen = setTimeout(run.end, frozenAfterMs);
    await new Promise<void>((resolve) => this.#showing.set(id, resolve));
    clearTimeout(frozen);
    this.#showing.delete(id);
  }

  reveal(page?: WindowPage): void {
    this.#run?.send({ type: "reveal", page });
  }

  present(view: View): void {
    this.#view = { ...this.#view, ...view };
    this.#run?.send({ type: "view", view });
  }

  reply(id: number, problem: string | undefined): void {
    this.#run?.send({ type: "reply", id, problem });
  }

  async play(clip: Clip, onStart: () => void, signal: AbortSignal): Promise<void> {
    const run = this.#run;
    if (!run || signal.aborted) return;
    const id = ++this.#lastId;
    const hush = () => {
      run.send({ type: "hush", id });
      this.#playing.get(id)?.finish();
    };
    run.send({ type: "play", id, ...clip });
    signal.addEventListener("abort", hush);
    await new Promise<void>((finish) => this.#playing.set(id, { onStart, finish }));
    signal.removeEventListener("abort", hush);
    this.#playing.delete(id);
  }

  onReport(listener: (report: OverlayReport) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#run?.end();
    await this.#supervising;
  }

  #receive(news: Exclude<News, { type: "up" }>): void {
    if (news.type === "playing") this.#playing.get(news.id)?.onStart();
    else if (news.type === "played") this.#playing.get(news.id)?.finish();
    else if (news.type === "shown") this.#finishShowing(news.id);
    else this.#report(news);
  }

  #finishShowing(upToId: number): void {
    for (const [id, finish] of this.#showing) if (id <= upToId) finish();
  }

  #report(report: OverlayReport): void {
    for (const listener of this.#listeners) listener(report);
  }

  async #supervise(first: OverlayRun, launch: () => Promise<OverlayRun>): Promise<void> {
    let deaths: number[] = [];
    for (let run = first; ;) {
      const problem = await this.#use(run);
      if (this.#closed) return;
      deaths = [...deaths, Date.now()].filter((at) => Date.now() - at < crashLoop.withinMs);
      const next = deaths.length < crashLoop.deaths ? await launch().catch(messageOf) : problem;
      if (typeof next === "string") return this.#report({ type: "lost", problem: next });
      run = next;
    }
  }

  /** Sends all orders to `run` until it ends. */
  async #use(run: OverlayRun): Promise<string> {
    this.#run = run;
    if (this.#closed) run.end();
    else if (this.#scene) void this.show(this.#scene);
    this.present(this.#view);
    const problem = await run.ended;
    this.#run = undefined;
    // Reported first, so that whoever waits on a scene has been stopped by the time that it goes on.
    if (!this.#closed) this.#report({ type: "died" });
    this.#finishShowing(this.#lastId);
    for (const { finish } of this.#playing.values()) finish();
    return problem;
  }
}
