import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../tests/desk/processes.ts";

/** Apps write files, and pages post, a moment after the click. */
const settleMs = 1500;

/** Gives one task to Sayso, says yes to every card, and judges the end state. */
export async function attempt(task, { place, sayso, meter }) {
  await sayso.request("new conversation");
  await place.clear();
  await task.setUp?.(place);

  const from = sayso.events.length;
  const eventsOf = (type: string) => sayso.events.slice(from).filter((event) => event.type === type);
  const request = typeof task.request === "function" ? task.request(place) : task.request;
  void sayso.request(request);
  // A slow model may be silent for longer than the rig waits for an event.
  while (eventsOf("ended").length === 0) {
    const card = eventsOf("question").at(-1);
    const isOpen = () => card && !eventsOf("answered").some(({ id }) => id === card.id);
    if (isOpen()) {
      const yes = {
        allow: "allow",
        app: "always",
        action: card.sensitive ? "approve" : "autonomous",
        paused: "continue",
      };
      await sayso.armed(card);
      await place.desk.mouse.click(sayso.buttonOf(card, yes[card.kind]));
      await until("the answer", () => !isOpen(), 3000).catch(() => {
        console.error("A card did not take its click.");
        return sayso.stop();
      });
    }
    await sleep(20);
  }

  const [{ outcome, summary, at }] = eventsOf("ended");
  const reading = meter.read();
  const cardMs = eventsOf("answered").reduce(
    (sum, answer) => sum + answer.at - eventsOf("question").find(({ id }) => id === answer.id).at,
    0,
  );
  let success = await task.isDone(place, summary);
  for (const deadline = Date.now() + settleMs; !success && Date.now() < deadline; await sleep(100))
    success = await task.isDone(place, summary);
  return {
    ...reading,
    name: task.name,
    request,
    success,
    outcome,
    summary,
    steps: eventsOf("step").length,
    ownMs: at - eventsOf("heard")[0].at - cardMs - reading.modelMs,
  };
}
