import { useEffect, useRef, useState } from "preact/hooks";
import type { Outcome } from "../../core/events.ts";
import type { Turn } from "../../core/view.ts";
import { Callout } from "../ui/callout.tsx";
import { Icon, Mark } from "../ui/icons.tsx";
import { Picture } from "../ui/picture.tsx";
import { Text } from "../ui/text.tsx";
import { useWish } from "./engine.ts";
import { fieldOf, Problem, type WithState, wakePhraseOf } from "./parts.tsx";
import { Setting } from "./setting.tsx";

const examples = ["Open the text editor and type hello", "Show numbers", "What can I say?"];

/** A success speaks for itself. */
const headings: Partial<Record<Outcome, string>> = {
  unverified: "Not confirmed",
  stuck: "Stuck",
  limit: "Out of steps or time",
  failed: "Failed",
  denied: "Denied",
  refused: "Refused",
};

export function Conversation({ state }: WithState) {
  const { turns = [] } = state;
  const control = fieldOf(state, "control.enabled");
  const { make, problem } = useWish();
  const request = (text: string) => make({ kind: "request", text });
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [state.turns]);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="page log" role="log" aria-label="Requests and results" tabIndex={0} ref={log}>
        {turns.length === 0 && (
          <div class="hero">
            <Mark />
            <h2>What should Sayso do?</h2>
            <p>Type below, or say “{wakePhraseOf(state)}” and then your request.</p>
            <div class="examples">
              {examples.map((example) => (
                <button key={example} type="button" onClick={() => request(example)}>
                  {example}
                </button>
              ))}
            </div>
          </div>
        )}
        {turns.map((turn, index) => (
          <TurnView key={index} turn={turn} />
        ))}
      </div>
      <div class="composer">
        {control?.value === false && (
          <div class="group">
            <Setting field={control} state={state} />
          </div>
        )}
        <Problem text={problem} />
        <Composer state={state} request={request} />
      </div>
    </>
  );
}

function TurnView({ turn: { request, steps, ending } }: { turn: Turn }) {
  const tone = ending?.outcome === "done" ? "good" : ending?.outcome === "failed" ? "bad" : "plain";
  return (
    <article>
      <p class="request">
        <Text>{request}</Text>
      </p>
      {steps.length > 0 && (
        <ol>
          {steps.map(({ text, picture }, index) => (
            <li key={index}>
              <Text>{text}</Text>
              {picture && <Picture jpeg={picture} />}
            </li>
          ))}
        </ol>
      )}
      {ending && (
        <Callout tone={tone} heading={headings[ending.outcome]}>
          {ending.summary}
        </Callout>
      )}
    </article>
  );
}

function Composer({ state: { live }, request }: WithState & { request(text: string): Promise<boolean> }) {
  const [text, setText] = useState("");
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  const busy = live?.status === "thinking" || live?.status === "working";
  async function submit(event: Event) {
    event.preventDefault();
    if (text.trim() !== "" && (await request(text))) setText("");
  }
  const prompts: Partial<Record<string, string>> = {
    listening: live?.heard || "Listening…",
    paused: "Add an instruction",
  };
  return (
    <form onSubmit={submit}>
      <input
        ref={input}
        type="text"
        aria-label="Request"
        placeholder={prompts[live?.status ?? ""] ?? "Type a request"}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button
        type="button"
        disabled={live?.muted && !busy}
        onClick={() => sayso.send({ type: "command", command: busy ? "stop" : "talk" })}
      >
        <Icon name={busy ? "stop" : "microphone"} />
        {busy ? "Stop" : "Speak"}
      </button>
      <button type="submit" class="primary">
        Send
      </button>
    </form>
  );
}
