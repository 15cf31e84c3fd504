import type { Point } from "../../core/geometry.ts";
import type { Settings } from "../../core/settings.ts";
import type { View } from "../view.ts";
import type { Chat } from "./chat.ts";
import { numbersIn, pointFrom, type Quarter, toDesktop } from "./frame.ts";
import { ground } from "./grounding.ts";
import { fullPixels, type Picture, showing, takePicture } from "./pictures.ts";
import { withoutThinking } from "./replies.ts";
import type { Model } from "./servers.ts";

/** What the chat model has besides the list of controls. */
export type Senses = Readonly<{
  /** Who looks at pictures: the chat model, a screen model that tells it, or nobody. */
  pictures: "own" | "told" | "none";
  /** Something other than the chat model can find a thing in a picture. */
  locates: boolean;
}>;

/** A full picture would take a third of a small context. */
const smallContext = { tokens: 4096, pixels: 600_000 };
const describing = "Describe the window in front: its text, and what can be clicked.";

/** All the ways to get something out of a picture of the screen. */
export class Eyes {
  readonly senses: Senses;
  private readonly settings: Settings;
  private readonly model: Model;
  private readonly screenModel: Model | undefined;
  private readonly screenChat: Chat;

  constructor(settings: Settings, model: Model, screenModel: Model | undefined, screenChat: Chat) {
    this.settings = settings;
    this.model = model;
    this.screenModel = screenModel;
    this.screenChat = screenChat;
    this.senses = {
      pictures: screenModel ? "told" : model.vision ? "own" : "none",
      locates: screenModel !== undefined || settings.grounding.url !== undefined,
    };
  }

  /** A picture for the chat model itself. */
  picture(view: View, quarter: Quarter | undefined, signal: AbortSignal): Promise<Picture> {
    const isSmall = (this.model.contextTokens ?? 0) <= smallContext.tokens;
    return takePicture(view, quarter, isSmall ? smallContext.pixels : fullPixels, signal);
  }

  /** What the screen model says of the screen. */
  async describe(view: View, question: string | undefined, signal: AbortSignal): Promise<string> {
    const picture = await takePicture(view, undefined, fullPixels, signal);
    return this.askScreenModel(picture, `${question ?? describing} Be brief.`, signal);
  }

  /** Where something is on the desktop, if it is to be seen. */
  async locate(
    view: View,
    what: string,
    quarter: Quarter | undefined,
    signal: AbortSignal,
  ): Promise<Point | undefined> {
    const { settings, screenModel } = this;
    const picture = await takePicture(view, quarter, fullPixels, signal);
    if (settings.grounding.url) return ground(settings, settings.grounding.url, picture, what, signal);
    if (!screenModel) return undefined;

    const { coordinates } = screenModel;
    const unit = coordinates === "pixels" ? "in pixels" : "each from 0 to 1000";
    const question = `Locate: ${what}\nAnswer only with its centre as [x, y], ${unit}, or with "none" if it is not there.`;
    const answer = await this.askScreenModel(picture, question, signal);
    if (/\b(none|not|no|cannot|unable)\b|n['’]t\b/i.test(answer)) return undefined;
    // Digits may also be part of a name, as in "bbox_2d", or of a label.
    const [numbers = ""] = /(?<![\w.])-?\d+(\.\d+)?([^\w.-]+(y\W+)?-?\d+(\.\d+)?)+/i.exec(answer) ?? [];
    const point = pointFrom(numbersIn(numbers));
    return point && toDesktop(picture.frame, point, coordinates);
  }

  private async askScreenModel(picture: Picture, question: string, signal: AbortSignal): Promise<string> {
    if (!this.screenModel) return "";
    const prompt = { messages: [showing(picture, question)], maxTokens: 300 };
    return withoutThinking((await this.screenChat.complete(this.screenModel, prompt, signal)).content).trim();
  }
}
