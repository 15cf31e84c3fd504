import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Field } from "../../core/view.ts";
import type { WindowState } from "../bridge.ts";
import { Callout } from "../ui/callout.tsx";

export type WithState = Readonly<{ state: WindowState }>;

export const fieldOf = ({ sections = [] }: WindowState, key: string): Field | undefined =>
  sections.flatMap(({ fields }) => fields).find((field) => field.key === key);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const wakePhraseOf = (state: WindowState): string =>
  capitalised(String(fieldOf(state, "voice.wakePhrase")?.value ?? ""));

export const Problem = ({ text }: { text: string | undefined }) =>
  text === undefined ? null : (
    <div role="alert">
      <Callout tone="bad">{text}</Callout>
    </div>
  );

export const Group = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section>
    <h2>{title}</h2>
    <div class="group">{children}</div>
  </section>
);

/** Names and describes a control for screen readers. */
export type Labelling = Readonly<{ "aria-labelledby": string; "aria-describedby": string }>;

type RowProps = Readonly<{
  title: ComponentChildren;
  description: ComponentChildren;
  problem?: string | undefined;
  children?: (labelling: Labelling) => ComponentChildren;
}>;

export function Row({ title, description, problem, children }: RowProps) {
  const id = useId();
  return (
    <div class="row">
      <div>
        <p id={`${id}-title`} class="title">
          {title}
        </p>
        <p id={`${id}-description`} class="soft">
          {description}
        </p>
      </div>
      {children?.({ "aria-labelledby": `${id}-title`, "aria-describedby": `${id}-description` })}
      <Problem text={problem} />
    </div>
  );
}

export const Switch = ({ on, onChange, ...labelling }: Labelling & { on: boolean; onChange(on: boolean): void }) => (
  <button type="button" role="switch" aria-checked={on} onClick={() => onChange(!on)} {...labelling}>
    {on ? "On" : "Off"}
  </button>
);
