import { useEffect, useRef, useState } from "preact/hooks";
import { Callout } from "../ui/callout.tsx";
import { Mark } from "../ui/icons.tsx";
import { useWish } from "./engine.ts";
import { fieldOf, Problem, Row, type WithState, wakePhraseOf } from "./parts.tsx";
import { ConnectionTest, DownloadProgress, MicrophoneLevel, Permissions, StartAtLogin } from "./rows.tsx";
import { Setting } from "./setting.tsx";

const steps = [
  { title: "Welcome to Sayso", Step: Download },
  { title: "Let Sayso hear you", Step: Hearing },
  { title: "You keep the controls", Step: Control },
  { title: "A language model is optional", Step: Model },
  { title: "Try it", Step: FirstCommand },
] as const;

/** The first run, a step at a time. */
export function Welcome({ state }: WithState) {
  const [index, setIndex] = useState(0);
  const { make, problem } = useWish();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [index]);
  const { title, Step } = steps[index] ?? steps[0];
  const isLast = index === steps.length - 1;
  async function next() {
    if (!isLast) setIndex(index + 1);
    else if (await make({ kind: "finish-welcome" })) sayso.send({ type: "open", page: "conversation" });
  }
  return (
    <main class="welcome">
      <div class="page" key={title}>
        <header>
          <Mark status={state.live?.status === "listening" ? "listening" : "asleep"} />
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
        </header>
        <Step state={state} />
        <Problem text={problem} />
      </div>
      <footer>
        <p class="soft">{`Step ${index + 1} of ${steps.length}`}</p>
        {index > 0 && (
          <button type="button" onClick={() => setIndex(index - 1)}>
            Back
          </button>
        )}
        <button type="button" class="primary" onClick={next}>
          {isLast ? "Finish" : "Next"}
        </button>
      </footer>
    </main>
  );
}

function Download({ state: { download, live } }: WithState) {
  return (
    <>
      <p class="lead">Say what you want, and Sayso does it on your screen.</p>
      <ul>
        <li>Your voice never leaves this computer, and is never stored.</li>
        <li>Nothing happens until you allow it with your own mouse.</li>
        <li>You need no account and no key.</li>
      </ul>
      {live && live.status !== "starting" ? (
        <Callout tone="good">The speech models are ready. Sayso now works offline.</Callout>
      ) : (
        <DownloadProgress download={download} />
      )}
    </>
  );
}

function Hearing({ state }: WithState) {
  const status = state.live?.status;
  const [woke, setWoke] = useState(false);
  useEffect(() => setWoke((before) => before || status === "listening"), [status]);
  const phrase = wakePhraseOf(state);
  const waiting = status === "starting" ? "The speech models are not ready yet." : `Waiting for “${phrase}”…`;
  return (
    <>
      <p class="lead">Sayso waits for its wake phrase. Say “{phrase}” now to try it.</p>
      <div class="group">
        <Setting field={fieldOf(state, "devices.microphone")} state={state} />
        <MicrophoneLevel state={state} />
      </div>
      <div role="status">
        <Callout tone={woke ? "good" : "plain"}>{woke ? "Sayso heard you." : waiting}</Callout>
      </div>
    </>
  );
}

function Control({ state }: WithState) {
  const { make, problem } = useWish();
  const results = {
    physical: "That click counts. You can answer Sayso's cards.",
    software: "That click came from software, so cards would ignore it. If it was yours, switch on the setting below.",
  };
  const result = state.pointer ? results[state.pointer] : "Check that Sayso recognises your mouse.";
  return (
    <>
      <p class="lead">
        With computer control on, Sayso can see apps, click and type. It asks first on a card: for your screen, for each
        app, and for each action.
      </p>
      <div class="group">
        <Setting field={fieldOf(state, "control.enabled")} state={state} />
        <Row title="Test click" description={<span role="status">{result}</span>} problem={problem}>
          {() => (
            <button type="button" onClick={() => make({ kind: "test-click" })}>
              Click here
            </button>
          )}
        </Row>
        {state.pointer === "software" && <Setting field={fieldOf(state, "approvals.softwarePointer")} state={state} />}
      </div>
      {state.permissions?.length ? <Permissions state={state} /> : null}
    </>
  );
}

const suggestions = [
  { memory: "8 GB", model: "Qwen3.5 4B", ollama: "qwen3.5:4b" },
  { memory: "12 GB", model: "Qwen3.5 9B", ollama: "qwen3.5:9b" },
  { memory: "16 GB", model: "Qwen3.5 9B at 8 bits", ollama: "qwen3.5:9b-q8_0" },
];

function Model({ state }: WithState) {
  return (
    <>
      <p class="lead">
        Opening, clicking, typing and dictation need no model. For open-ended tasks, run Ollama, LM Studio or
        llama-server, and Sayso finds it.
      </p>
      <div class="group">
        <ConnectionTest section="model" state={state} />
      </div>
      <table>
        <thead>
          <tr>
            <th>Graphics memory</th>
            <th>Model to get</th>
            <th>Its name in Ollama</th>
          </tr>
        </thead>
        <tbody>
          {suggestions.map(({ memory, model, ollama }) => (
            <tr key={memory}>
              <td>{memory}</td>
              <td>{model}</td>
              <td>{ollama}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function FirstCommand({ state }: WithState) {
  const editor = navigator.userAgent.includes("Windows") ? "Notepad" : "the text editor";
  return (
    <>
      <p class="lead">Say this, and answer the cards with your mouse:</p>
      <p class="request">
        “{wakePhraseOf(state)}, open {editor} and type hello”
      </p>
      <ul>
        <li>Say “stop” at any time.</li>
        <li>Ask “what can I say?” for more.</li>
        <li>Sayso keeps listening when you close this window. Find it in the tray or the app menu.</li>
      </ul>
      <div class="group">
        <StartAtLogin state={state} />
      </div>
    </>
  );
}
