import type { Scene } from "../../core/scene.ts";
import { keysOf, statusWords } from "../wording.ts";
import { Icon, Mark } from "./icons.tsx";
import { Text } from "./text.tsx";

const toneIcons = { good: "tick", plain: "info", bad: "warning" } as const;
/** The panel shows a few lines at most, so a long text is not laid out whole. */
const shownLength = 600;

export function Panel({ scene }: { scene: Scene }) {
  const { status, heard, step, notice, glow } = scene;
  const stoppable = glow !== undefined || status === "thinking" || status === "working";
  return (
    <main class="sheet panel">
      <header>
        <Mark status={status} />
        <div>
          <h1>{glow ? "Sayso is controlling this computer" : statusWords[status]}</h1>
          {glow && <p class="soft">{`${statusWords[status]} · ${scene.mode}`}</p>}
        </div>
      </header>
      <div class="lines" role="status">
        {heard && (
          <p class="heard">
            “<Text>{heard.slice(0, shownLength)}</Text>”
          </p>
        )}
        {step && (
          <p class="step">
            <Text>{step.slice(0, shownLength)}</Text>
          </p>
        )}
        {notice && (
          <p class={`callout ${notice.tone}`}>
            <Icon name={toneIcons[notice.tone]} />
            <span>
              <Text>{notice.text.slice(0, shownLength).replaceAll("\n", " ")}</Text>
            </span>
          </p>
        )}
      </div>
      {stoppable && (
        <div class="brakes">
          <Brake command="pause" label="Pause" scene={scene} />
          <Brake command="stop" label="Stop" scene={scene} />
        </div>
      )}
    </main>
  );
}

function Brake({ command, label, scene }: { command: "pause" | "stop"; label: string; scene: Scene }) {
  return (
    <button
      type="button"
      class={command}
      disabled={command === "pause" && scene.status === "paused"}
      onClick={() => sayso.send({ type: "command", command })}
    >
      <span>
        <Icon name={command} />
        {label}
      </span>
      <kbd>{keysOf(scene.shortcuts[command], navigator.userAgent.includes("Macintosh"))}</kbd>
    </button>
  );
}
