import type { OverlayCommand } from "../../core/overlay.ts";
import type { Scene } from "../../core/scene.ts";
import type { WindowPage } from "../../core/view.ts";
import { keysOf, statusWords } from "../wording.ts";
import { boxOf } from "./box.ts";
import { Callout } from "./callout.tsx";
import { Icon, type IconName, Mark } from "./icons.tsx";
import { Picture } from "./picture.tsx";
import { Text } from "./text.tsx";

/** The panel shows a few lines at most, so a long text is not laid out whole. */
const shownLength = 600;
const clipped = (text: string) => (text.length > shownLength ? `${text.slice(0, shownLength)}…` : text);
const command = (command: OverlayCommand) => () => sayso.send({ type: "command", command });

type PanelProps = Readonly<{
  scene: Scene;
  pictures: readonly string[];
  /** Given when the person asked for the panel. It then offers all that the tray does, as not every desktop has one. */
  onDismiss: (() => void) | undefined;
}>;

export function Panel({ scene, pictures, onDismiss }: PanelProps) {
  const { status, heard, step, notice, glow } = scene;
  const stoppable = glow !== undefined || status === "thinking" || status === "working";
  const control = `Computer control is ${scene.controlEnabled ? "on" : "off"}`;
  return (
    <main class="sheet panel">
      <header>
        <Mark status={status} />
        <div>
          <h1>{glow ? "Sayso is controlling this computer" : statusWords[status]}</h1>
          {(glow || onDismiss) && <p class="soft">{glow ? statusWords[status] : control}</p>}
        </div>
        {onDismiss && !glow && (
          <button type="button" class="dismiss" aria-label="Hide the panel" onClick={onDismiss}>
            <Icon name="close" />
          </button>
        )}
      </header>
      {/* Above all that changes, so that Stop does not move from under the pointer. */}
      {stoppable && (
        <div class="tools">
          <Brake name="pause" label="Pause" scene={scene} />
          <Brake name="stop" label="Stop" scene={scene} />
        </div>
      )}
      {glow && <ModeSwitch scene={scene} />}
      <div class="lines" role="status">
        {heard && (
          <p class="heard">
            “<Text>{clipped(heard)}</Text>”
          </p>
        )}
        {step && (
          <p class="step">
            <Text>{clipped(step)}</Text>
          </p>
        )}
        {notice && <Callout tone={notice.tone}>{clipped(notice.text)}</Callout>}
      </div>
      {glow && pictures.length > 0 && (
        <div class="pictures">
          {pictures.map((jpeg, index) => (
            <Picture key={index} jpeg={jpeg} />
          ))}
        </div>
      )}
      {onDismiss && <Tools muted={scene.muted} onDismiss={onDismiss} />}
    </main>
  );
}

function ModeSwitch({ scene }: { scene: Scene }) {
  const on = scene.mode === "autonomous";
  return (
    <div class="mode">
      <div>
        <p id="mode">Autonomous</p>
        <p class="soft">{on ? "Asks only for sensitive actions" : "Sayso asks before each action"}</p>
      </div>
      <button
        type="button"
        role="switch"
        aria-checked={on}
        aria-labelledby="mode"
        onClick={({ currentTarget }) =>
          sayso.send({ type: "mode-chosen", mode: on ? "supervised" : "autonomous", button: boxOf(currentTarget) })
        }
      >
        {on ? "On" : "Off"}
      </button>
    </div>
  );
}

function Brake({ name, label, scene }: { name: "pause" | "stop"; label: string; scene: Scene }) {
  return (
    <button type="button" class={name} disabled={name === "pause" && scene.status === "paused"} onClick={command(name)}>
      <span>
        <Icon name={name} />
        {label}
      </span>
      <kbd>{keysOf(scene.shortcuts[name], navigator.userAgent.includes("Macintosh"))}</kbd>
    </button>
  );
}

function Tools({ muted, onDismiss }: { muted: boolean | undefined; onDismiss(): void }) {
  const open = (page: WindowPage) => () => {
    sayso.send({ type: "open", page });
    onDismiss();
  };
  const tools: [string, IconName, () => void][] = [
    ["Type", "chat", open("conversation")],
    [muted ? "Unmute" : "Mute", muted ? "microphone" : "muted", command("toggle-mute")],
    ["Settings", "sliders", open("settings")],
    ["Quit", "power", command("quit")],
  ];
  return (
    <div class="tools small">
      {tools.map(([label, icon, onClick]) => (
        <button key={label} type="button" onClick={onClick}>
          <Icon name={icon} />
          {label}
        </button>
      ))}
    </div>
  );
}
