import { type ComponentChild, render } from "preact";
import type { Scene } from "../../core/scene.ts";
import type { Bridge, Drawing, Size } from "../bridge.ts";
import { type Surface, surfaces } from "../screen/surfaces.ts";
import { CardView } from "./card.tsx";
import { MarksView } from "./marks.tsx";
import { Panel } from "./panel.tsx";

const busy: readonly Scene["status"][] = ["listening", "thinking", "working", "paused"];
const revealMs = 6000;
/** Long enough to read. */
const noticeMs = (text: string) => 3500 + 50 * text.length;

/** Draws each scene on the surfaces, and tells the main process how big they came out. */
export class Painter {
  #opening: Promise<void> | undefined;
  #windows: Map<Surface, Window> | undefined;
  #latest: Drawing | undefined;
  /** Runs while the panel stays up for a notice, or because it was asked for. */
  #lingering: ReturnType<typeof setTimeout> | undefined;
  #paintedCard: string | undefined;

  constructor(private readonly send: Bridge["send"]) {}

  show(drawing: Drawing): void {
    const { scene } = drawing;
    const before = this.#latest?.scene.notice;
    this.#latest = drawing;
    if (scene.notice?.text !== before?.text) this.#linger(scene.notice && noticeMs(scene.notice.text));
    this.#opening ??= openSurfaces().then((windows) => {
      this.#windows = windows;
      this.#draw();
    });
    this.#draw();
  }

  reveal(): void {
    this.#linger(revealMs);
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
      const box = view.document.getElementById(answer)?.getBoundingClientRect();
      return box ? { id: answer, x: box.x, y: box.y, width: box.width, height: box.height } : [];
    });
    if (!buttons) return;
    this.send({ type: "card-painted", id, buttons });
    this.#paintedCard = id;
    this.#draw();
  }

  #linger(ms: number | undefined): void {
    clearTimeout(this.#lingering);
    const end = () => {
      this.#lingering = undefined;
      this.#draw();
    };
    this.#lingering = ms === undefined ? undefined : setTimeout(end, ms);
  }

  #draw(): void {
    if (!this.#windows || !this.#latest) return;
    const { id, scene, marks } = this.#latest;
    const { card } = scene;
    const lingering = this.#lingering !== undefined;
    const panelIsUp = lingering || scene.glow !== undefined || busy.includes(scene.status);
    this.#fill("marks", marks && <MarksView marks={marks} />);
    const sizes = {
      panel: this.#fill("panel", panelIsUp && <Panel scene={lingering ? scene : { ...scene, notice: undefined }} />),
      card: this.#fill("card", card && <CardView key={card.id} card={card} painted={card.id === this.#paintedCard} />),
    };
    this.send({ type: "drawn", id, sizes });
  }

  #fill(surface: Surface, content: ComponentChild): Size | undefined {
    const body = this.#windows?.get(surface)?.document.body;
    if (!body) return undefined;
    render(content, body);
    if (!content) return undefined;
    const { width, height } = body.getBoundingClientRect();
    return { width: Math.ceil(width), height: Math.ceil(height) };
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
