import { type ComponentChild, render } from "preact";
import type { Scene } from "../../core/scene.ts";
import type { Bridge, Drawing, Size } from "../bridge.ts";
import { type Surface, surfaces } from "../screen/surfaces.ts";
import { boxOf } from "./box.ts";
import { CardView } from "./card.tsx";
import { MarksView } from "./marks.tsx";
import { Panel } from "./panel.tsx";

const busy: readonly Scene["status"][] = ["listening", "thinking", "working", "paused", "failed"];
const revealMs = 15_000;
/** Long enough to read. */
const noticeMs = (text: string) => 3500 + 50 * text.length;

/** Draws each scene on the surfaces, and tells the main process how big they came out. */
export class Painter {
  #opening: Promise<void> | undefined;
  #windows: Map<Surface, Window> | undefined;
  #latest: Drawing | undefined;
  #pictures: readonly string[] = [];
  readonly #notice = new Countdown(() => this.#draw());
  readonly #revealed = new Countdown(() => this.#draw());
  #paintedCard: string | undefined;
  private readonly send: Bridge["send"];

  constructor(send: Bridge["send"]) {
    this.send = send;
  }

  show(drawing: Drawing): void {
    const { scene } = drawing;
    const before = this.#latest?.scene.notice;
    this.#latest = drawing;
    if (scene.notice?.text !== before?.text) this.#notice.set(scene.notice && noticeMs(scene.notice.text));
    this.#opening ??= openSurfaces().then((windows) => {
      this.#windows = windows;
      this.#draw();
    });
    this.#draw();
  }

  reveal(): void {
    this.#revealed.set(revealMs);
    this.#draw();
  }

  showPictures(pictures: readonly string[]): void {
    if (pictures.length === 0 && this.#pictures.length === 0) return;
    this.#pictures = pictures;
    this.#draw();
  }

  /** Says where the card's buttons are, once its window has its size and has been painted at it. */
  async reportCard(id: string): Promise<void> {
    const view = this.#windows?.get("card");
    if (!view) return;
    const card = () => (this.#latest?.scene.card?.id === id ? this.#latest.scene.card : undefined);
    const nextFrame = () => new Promise((resolve) => view.requestAnimationFrame(resolve));
    do await nextFrame();
    while (card() && Math.abs(view.innerHeight - view.document.body.offsetHeight) > 2);
    await nextFrame();

    const buttons = card()?.buttons.flatMap((answer) => {
      const button = view.document.getElementById(answer);
      return button ? { id: answer, ...boxOf(button) } : [];
    });
    if (!buttons) return;
    this.send({ type: "card-painted", id, buttons });
    this.#paintedCard = id;
    this.#draw();
  }

  #panel(scene: Scene): ComponentChild {
    const notice = this.#notice.isRunning ? scene.notice : undefined;
    const onDismiss = this.#revealed.isRunning ? () => this.#revealed.set(0) : undefined;
    // It would hide some of the numbers, and they show by themselves that Sayso is listening.
    if (scene.marks && !scene.glow && !onDismiss && (!notice || notice.tone === "good")) return undefined;
    if (!notice && !onDismiss && !scene.glow && !busy.includes(scene.status)) return undefined;
    return <Panel scene={{ ...scene, notice }} pictures={this.#pictures} onDismiss={onDismiss} />;
  }

  #draw(): void {
    if (!this.#windows || !this.#latest) return;
    const { id, scene, marks } = this.#latest;
    const { card } = scene;
    this.#fill("marks", marks && <MarksView marks={marks} />);
    const sizes = {
      panel: this.#fill("panel", this.#panel(scene)),
      card: this.#fill("card", card && <CardView key={card.id} card={card} painted={card.id === this.#paintedCard} />),
    };
    this.send({ type: "drawn", id, sizes });
  }

  #fill(surface: Surface, content: ComponentChild): Size | undefined {
    const body = this.#windows?.get(surface)?.document.body;
    if (!body) return undefined;
    render(content, body);
    if (!content) return undefined;
    const { width, height } = boxOf(body);
    return { width: Math.ceil(width), height: Math.ceil(height) };
  }
}

class Countdown {
  #timer: ReturnType<typeof setTimeout> | undefined;
  private readonly onEnd: () => void;

  constructor(onEnd: () => void) {
    this.onEnd = onEnd;
  }

  get isRunning(): boolean {
    return this.#timer !== undefined;
  }

  /** Starts afresh; with no time, stops without a word. */
  set(ms: number | undefined): void {
    clearTimeout(this.#timer);
    const end = () => {
      this.#timer = undefined;
      this.onEnd();
    };
    this.#timer = ms === undefined ? undefined : setTimeout(end, ms);
  }
}

/** A blank window shares its opener's process and content policy, and the opener can draw in it. */
async function openSurfaces(): Promise<Map<Surface, Window>> {
  const open = async (surface: Surface) => {
    const view = window.open("about:blank", surface);
    if (!view) throw new Error(`The ${surface} window did not open.`);
    const { document } = view;
    Object.assign(document.documentElement, { lang: "en", className: surface });
    document.title = `Sayso ${surface}`;
    const href = new URL("overlay.page.css", location.href).href;
    await new Promise((onload) =>
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload })),
    );
    return [surface, view] as const;
  };
  return new Map(await Promise.all(surfaces.map(open)));
}
