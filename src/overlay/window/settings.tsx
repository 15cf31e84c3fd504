import type { Section, Wish } from "../../core/view.ts";
import { Text } from "../ui/text.tsx";
import { useWish } from "./engine.ts";
import { Group, Row, type WithState } from "./parts.tsx";
import { ConnectionTest, MicrophoneLevel, Permissions, StartAtLogin } from "./rows.tsx";
import { Setting } from "./setting.tsx";

type Tab = "general" | "voice" | "models";

/** A section that is not named here is on the general tab. */
const tabOf: Readonly<Record<string, Tab>> = {
  voice: "voice",
  devices: "voice",
  dictation: "voice",
  model: "models",
  screenModel: "models",
  grounding: "models",
};

const Sections = ({ tab, state }: WithState & { tab: Tab }) => (
  <>
    {state.sections
      ?.filter(({ name }) => (tabOf[name] ?? "general") === tab)
      .map((section) => (
        <SectionGroup key={section.name} section={section} state={state} />
      ))}
  </>
);

const SectionGroup = ({ section: { name, title, fields }, state }: WithState & { section: Section }) => (
  <Group title={title}>
    {fields.map((field) => (
      <Setting key={field.key} field={field} state={state} />
    ))}
    {name === "devices" && <MicrophoneLevel state={state} />}
    {(name === "model" || name === "screenModel") && <ConnectionTest section={name} state={state} />}
  </Group>
);

export const GeneralSettings = ({ state }: WithState) => (
  <>
    <Sections tab="general" state={state} />
    <Permissions state={state} />
    <Group title="Starting">
      <StartAtLogin state={state} />
      <Row title="Setup" description="Go through the first steps again.">
        {() => (
          <button type="button" onClick={() => sayso.send({ type: "open", page: "welcome" })}>
            Run setup
          </button>
        )}
      </Row>
    </Group>
  </>
);

export const VoiceSettings = ({ state }: WithState) => <Sections tab="voice" state={state} />;

export const ModelSettings = ({ state }: WithState) => <Sections tab="models" state={state} />;

export const AppsAndRoutines = ({ state: { grants = [], routines = [] } }: WithState) => (
  <>
    <Group title="Apps that are always allowed">
      {grants.length === 0 && (
        <Row title="None" description="An app appears here when you choose Always on its card." />
      )}
      {grants.map(({ id, name }) => (
        <Removable key={id} name={name} description={id} verb="Revoke" wish={{ kind: "revoke", id }} />
      ))}
    </Group>
    <Group title="Routines">
      {routines.length === 0 && (
        <Row title="None" description="After a task, say “remember that as morning notes” to keep its steps." />
      )}
      {routines.map((name) => (
        <Removable
          key={name}
          name={name}
          description="Say its name to run it."
          verb="Forget"
          wish={{ kind: "forget", name }}
        />
      ))}
    </Group>
  </>
);

function Removable({ name, description, verb, wish }: { name: string; description: string; verb: string; wish: Wish }) {
  const { make, problem } = useWish();
  return (
    <Row title={<Text>{name}</Text>} description={<Text>{description}</Text>} problem={problem}>
      {() => (
        <button type="button" aria-label={`${verb} ${name}`} onClick={() => make(wish)}>
          {verb}
        </button>
      )}
    </Row>
  );
}
