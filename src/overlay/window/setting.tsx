import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Field, SettingValue } from "../../core/view.ts";
import type { WindowState } from "../bridge.ts";
import { listDevices } from "../sound/devices.ts";
import { useWish } from "./engine.ts";
import { capitalised, type Labelling, Row, Switch, type WithState } from "./parts.tsx";

type Typing = Readonly<{ currentTarget: { value: string } }>;
type InputProps = Labelling & Readonly<{ field: Field; save(value: SettingValue | string[] | undefined): void }>;

/** One setting, with the control that suits it. A change is saved as soon as it is made. */
export function Setting({ field, state }: WithState & { field: Field | undefined }) {
  const { make, problem } = useWish();
  if (!field) return null;
  const save: InputProps["save"] = (value) => void make({ kind: "set", key: field.key, value });
  const control = (labelling: Labelling) => {
    if (field.kind === "switch") return <Switch on={field.value === true} onChange={save} {...labelling} />;
    if (field.kind === "choice") return <Choice field={field} save={save} state={state} {...labelling} />;
    return <Entry field={field} save={save} {...labelling} />;
  };
  return (
    <Row title={field.title} description={field.description} problem={problem}>
      {control}
    </Row>
  );
}

/** The engine's value is put in the field only when it changes, so what is being typed, or was refused, stays. */
function Entry({ field, save, ...labelling }: InputProps) {
  const stored = String(field.value ?? "");
  const [text, setText] = useState(stored);
  useLayoutEffect(() => setText(stored), [stored]);
  const shared = {
    ...labelling,
    value: text,
    placeholder: "Not set",
    onInput: ({ currentTarget }: Typing) => setText(currentTarget.value),
    onChange: ({ currentTarget }: Typing) => {
      if (currentTarget.value.trim() === "") setText(stored); // Empty means the default, which this may be already.
      save(parse(field, currentTarget.value));
    },
  };
  if (field.kind === "list") return <textarea rows={4} {...shared} />;
  if (field.kind !== "secret") return <input type="text" class={field.kind} {...shared} />;
  // It holds only a mask, which typing must replace and not add to.
  return <input type="password" {...shared} onFocus={({ currentTarget }) => currentTarget.select()} />;
}

function parse({ kind }: Field, text: string): SettingValue | string[] | undefined {
  if (text.trim() === "") return undefined;
  if (kind === "list") return text.split("\n").filter((line) => line.trim() !== "");
  return kind === "number" && Number.isFinite(Number(text)) ? Number(text) : text;
}

function Choice({ field, save, state, ...labelling }: InputProps & WithState) {
  const fixed = Array.isArray(field.choices);
  const choices = useChoices(field, state);
  const value = String(field.value ?? "");
  return (
    <select value={value} onChange={({ currentTarget }) => save(currentTarget.value || undefined)} {...labelling}>
      {!fixed && <option value="">{field.choices === "models" ? "Choose for me" : "System default"}</option>}
      {[...new Set([...choices, value])].filter(Boolean).map((choice) => (
        <option key={choice} value={choice}>
          {fixed ? capitalised(choice) : choice}
        </option>
      ))}
    </select>
  );
}

function useChoices({ key, choices = [] }: Field, state: WindowState): readonly string[] {
  const [devices, setDevices] = useState<string[]>([]);
  const kind = choices === "microphones" ? "audioinput" : choices === "speakers" ? "audiooutput" : undefined;
  useEffect(() => {
    if (!kind) return;
    const list = async () => setDevices((await listDevices(kind)).real.map(({ label }) => label));
    void list();
    navigator.mediaDevices.addEventListener("devicechange", list);
    return () => navigator.mediaDevices.removeEventListener("devicechange", list);
  }, [kind]);
  if (choices === "models") return (key.startsWith("model.") ? state.model : state.screenModel)?.models ?? [];
  return Array.isArray(choices) ? choices : devices;
}
