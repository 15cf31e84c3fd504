import type { Hearing } from "../voice.ts";
import { silence } from "./frames.ts";
import { Listener, type ListenerParts } from "./listener.ts";

/** Long enough for any request to end. */
const quietAfterMs = 3000;

/** Plays a recording to a fresh listener, as fast as it can take it. */
export async function listenTo(
  sound: AsyncIterable<Float32Array> | Iterable<Float32Array>,
  parts: Omit<ListenerParts, "report">,
): Promise<Hearing[]> {
  const hearings: Hearing[] = [];
  const listener = new Listener({ ...parts, report: (hearing) => hearings.push(hearing) });
  for await (const samples of sound) await listener.hear(samples);
  await listener.hear(silence(quietAfterMs));
  return hearings;
}

/** The words of each request, with those of its sequels. */
export function requestsIn(hearings: readonly Hearing[]): string[] {
  const requests: string[] = [];
  for (const hearing of hearings) {
    if (hearing.type === "request") requests.push(hearing.text);
    if (hearing.type === "sequel") requests.push(`${requests.pop()?.replace(/[.,]$/, "")}, ${hearing.text}`);
  }
  return requests;
}
