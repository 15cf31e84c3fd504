import type { Event } from "../../core/events.ts";
import type { Turn } from "../../core/view.ts";

const limits = { pictures: 24, turns: 50, stepsInTurn: 200, textLength: 2000 };

const clipped = (text: string) => (text.length > limits.textLength ? `${text.slice(0, limits.textLength)}…` : text);

/** The conversation after one more event. It is kept in memory only, and what is oldest drops out. */
export function withEvent(turns: readonly Turn[], event: Event): readonly Turn[] {
  if (event.type === "heard") return [...turns, { request: clipped(event.text), steps: [] }].slice(-limits.turns);
  if (event.type === "step") return changeOpen(turns, (turn) => withStep(turn, { text: clipped(event.text) }));
  if (event.type !== "ended") return turns;
  return changeOpen(turns, (turn) => ({
    ...turn,
    ending: { outcome: event.outcome, summary: clipped(event.summary) },
  }));
}

/** A picture goes with the step before it. One that follows no step was a look, and is listed as that. */
export function withPicture(turns: readonly Turn[], picture: string): readonly Turn[] {
  const pictured = changeOpen(turns, (turn) => {
    const last = turn.steps.at(-1);
    if (last && !last.picture) return { ...turn, steps: turn.steps.with(-1, { ...last, picture }) };
    return withStep(turn, { text: "Looked at the screen", picture });
  });
  const all = pictured.flatMap(({ steps }) => steps.filter((step) => step.picture));
  const dropped = new Set(all.slice(0, -limits.pictures));
  return pictured.map((turn) => ({
    ...turn,
    steps: turn.steps.map((step) => (dropped.has(step) ? { text: step.text } : step)),
  }));
}

const withStep = (turn: Turn, step: Turn["steps"][number]): Turn => ({
  ...turn,
  steps: [...turn.steps, step].slice(-limits.stepsInTurn),
});

/** A word to Sayso itself, such as "say that again", can begin and end in the middle of another request. */
function changeOpen(turns: readonly Turn[], change: (turn: Turn) => Turn): readonly Turn[] {
  const open = turns.findLast((turn) => !turn.ending);
  return open ? turns.map((turn) => (turn === open ? change(turn) : turn)) : turns;
}
