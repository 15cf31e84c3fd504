import assert from "node:assert/strict";
import { startSayso } from "../../tests/desk/sayso.ts";
import { call, picturesIn, startScripted } from "../../tests/model/server.ts";

/** The real app, with its guard and overlay, in autonomous mode, and a model that sees and takes no time to think. */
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
    /** The model calls `look`, then makes each of these calls. Gives the times at which it had its turns. */
    async lookThen(...calls) {
      const times = [];
      const afterLook = (next) => (prompt) => {
        assert.ok(picturesIn({ messages: prompt.body.messages.slice(-1) }).length > 0, "The look gave no picture.");
        return next(prompt);
      };
      const [first, ...rest] = [...calls, () => call("ask", { question: "More?" })];
      const turns = [() => call("look"), afterLook(first), ...rest];
      model.script(...turns.map((turn) => (prompt) => times.push(Date.now()) && turn(prompt)));
      await carryOut("Could you sort this out for me?");
      return times;
    },
    async close() {
      await sayso.close();
      model.close();
    },
  };
}
