import * as z from "zod";
import { PlainError } from "../../core/errors.ts";
import type { Point } from "../../core/geometry.ts";
import type { Settings } from "../../core/settings.ts";
import { numbersIn, pointFrom, toDesktop } from "./frame.ts";
import { fetchFrom, hostOf, quoted } from "./http.ts";
import type { Picture } from "./pictures.ts";

/** Servers differ in all but this. */
const replySchema = z.object({ answer: z.string() });

/** Asks a LocateAnything server where something is. Gives nothing if it is not in the picture. */
export async function ground(
  { grounding, limits }: Settings,
  address: string,
  { frame, png }: Picture,
  phrase: string,
  signal: AbortSignal,
): Promise<Point | undefined> {
  const fault = (what: string) =>
    new PlainError(`The grounding server at ${hostOf(address)} ${what}. Check that it runs, and check grounding.url.`);
  const body = new FormData();
  body.set("image", new Blob([png], { type: "image/png" }), "screen.png");
  body.set("task", "ground_gui");
  body.set("phrase", phrase);
  body.set("output_type", grounding.outputType);
  body.set("generation_mode", grounding.generationMode);
  body.set("temperature", String(grounding.temperature));
  body.set("max_new_tokens", String(grounding.maxTokens));

  const url = new URL(address).pathname === "/" ? new URL("/predict-upload", address) : address;
  const timeout = AbortSignal.timeout(Math.ceil(limits.requestSeconds * 1000));
  const response = await fetchFrom(url, undefined, {
    method: "POST",
    body,
    signal: AbortSignal.any([signal, timeout]),
  }).catch(() => undefined);
  signal.throwIfAborted();
  if (!response) throw fault("does not answer");
  if (!response.ok) throw fault(`said ${quoted((await response.text()) || response.statusText)}`);
  const reply = replySchema.safeParse(await response.json().catch(() => undefined)).data;
  if (!reply) throw fault("gave no answer that I can read");

  const point = pointFrom(numbersIn(/<box>(.*?)<\/box>/is.exec(reply.answer)?.[1] ?? ""));
  return point && toDesktop(frame, point, "thousandths");
}
