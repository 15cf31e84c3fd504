import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { startSayso } from "../../tests/desk/sayso.ts";
import { call, picturesIn, sendReply, startScripted } from "../../tests/model/server.ts";

/** A model's time to think before a call. It is not counted, and it outlasts what Sayso remembers of a window. */
export const think = () => sleep(450);

/** The real app, with its guard and overlay, in autonomous mode, and a scripted model that sees. */
export async function startScriptedSayso(desk) {
  // With a small context, Sayso would send a smaller picture than its peers do.
  const props = { modalities: { vision: true }, default_generation_settings: { n_ctx: 16_384 } };
  const model = await startScripted({ "/props": props });
  const sayso = await startSayso(desk, { settings: { model: { baseUrl: model.baseUrl } } });

  async function carryOut(request: string) {
    const ending = await sayso.do(request, { action: "autonomous" });
    assert.match(ending.outcome, /done|replied/, ending.summary);
    await sayso.stop(); // Its answer is not spoken into the next run.
  }

  return {
    carryOut,
    /** The model calls `look`, then makes each of these calls. Gives when each was made, and when its result came. */
    async lookThen(...calls) {
      const spans = [];
      const turns = [() => call("look"), ...calls].map((turn) => async (prompt, response) => {
        await think();
        const reply = turn(prompt);
        spans.push({ askedAt: Date.now() });
        sendReply(response, reply);
      });
      const noteResult = (turn) => (prompt, response) => {
        if (spans.length > 0) spans.at(-1).returnedAt = Date.now();
        const hasPicture = () => picturesIn({ messages: prompt.body.messages.slice(-1) }).length > 0;
        assert.ok(spans.length !== 1 || hasPicture(), "The look gave no picture.");
        return turn(prompt, response);
      };
      model.script(...[...turns, () => call("ask", { question: "More?" })].map(noteResult));
      await carryOut("Could you sort this out for me?");
      return spans;
    },
    async close() {
      await sayso.close();
      model.close();
    },
  };
}
