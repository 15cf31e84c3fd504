import { carryOut } from "../../src/agent/carry-out.ts";
import { Conversation } from "../../src/agent/conversation.ts";
import { Task } from "../../src/agent/task.ts";
import { Turn } from "../../src/assistant/turn.ts";
import { settingsSchema } from "../../src/core/settings.ts";

const yes = { allow: "allow", app: "conversation", action: "approve", paused: "continue" };

/**
 * One conversation with the real agent and guard, in this process. The overlay and the voice are left out: a card goes
 * straight to `answer`, and speech to `said`.
 */
export function converse(model, { desktop = {}, settings = {} } = {}) {
  const conversation = new Conversation();
  const surroundings = {
    desktop,
    machine: { system: "linux", ownPid: undefined, ownFolders: [] },
    grants: { list: async () => [] },
    routines: { list: async () => [] },
  };
  const talk = {
    conversation,
    turn: undefined,
    instructions: [],
    settings: { control: { enabled: true }, ...settings, model: { baseUrl: model.baseUrl, ...settings.model } },
    /** Words alone are a typed request. */
    async ask(given, answer = (_card) => undefined) {
      const request = typeof given === "string" ? { text: given, via: "typed" } : given;
      const [cards, steps, said] = [[], [], []];
      const turn = new Turn({
        cards: {
          async ask(card) {
            cards.push(card);
            return (await answer(card)) ?? yes[card.kind];
          },
        },
        presenter: { update: async () => {}, updateSoon() {} },
        speech: { say: (sentence) => said.push(sentence), hush() {} },
        emit: (event) => event.type === "step" && steps.push(event.text),
        mode: () => conversation.mode,
        onPointer() {},
        onPicture() {},
        wantsPictures: () => false,
        takeInstructions: () => talk.instructions.splice(0),
      });
      talk.turn = turn;
      const task = new Task(surroundings, settingsSchema.parse(talk.settings), conversation, turn);
      const ending = await turn.run((signal) => carryOut(task, request, signal));
      return { ...ending, cards, steps, said };
    },
  };
  return talk;
}
