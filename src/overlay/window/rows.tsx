import { useEffect } from "preact/hooks";
import type { ModelSection, View } from "../../core/view.ts";
import { Icon } from "../ui/icons.tsx";
import { Text } from "../ui/text.tsx";
import { useWish } from "./engine.ts";
import { Group, Row, Switch, type WithState } from "./parts.tsx";

// The rows that are not settings: they show or test something.

const Verdict = ({ good, children }: { good: boolean; children: string }) => (
  <span class={`verdict ${good ? "good" : ""}`}>
    <Icon name={good ? "tick" : "info"} />
    <Text>{children}</Text>
  </span>
);

export function MicrophoneLevel({ state: { microphone, live } }: WithState) {
  const description = live?.muted ? "The microphone is muted." : "The bar moves when you speak.";
  return (
    <Row title="Microphone level" description={description} problem={microphone?.problem}>
      {(labelling) => <meter key={microphone?.live} {...labelling} />}
    </Row>
  );
}

export function ConnectionTest({ section, state }: WithState & { section: ModelSection }) {
  const { make, pending, problem } = useWish();
  const test = (thorough: boolean) => void make({ kind: "connect", section, thorough });
  const settings = state.sections?.find(({ name }) => name === section);
  useEffect(() => test(false), [JSON.stringify(settings)]);
  const found = pending ? undefined : state[section];
  const result = <span role="status">{found ? <Verdict good={found.works}>{found.text}</Verdict> : "Looking…"}</span>;
  return (
    <Row title="Connection" description={result} problem={problem}>
      {() => (
        <button type="button" onClick={() => test(true)}>
          Test connection
        </button>
      )}
    </Row>
  );
}

export function StartAtLogin({ state }: WithState) {
  const { make, problem } = useWish();
  const onChange = (on: boolean) => void make({ kind: "start-at-login", on });
  return (
    <Row title="Start at login" description="Sayso is ready whenever you sign in." problem={problem}>
      {(labelling) => <Switch on={state.startsAtLogin === true} onChange={onChange} {...labelling} />}
    </Row>
  );
}

export function Permissions({ state: { permissions = [] } }: WithState) {
  return (
    <Group title="System permissions">
      {permissions.length === 0 && (
        <Row title="None needed" description="This system asks for no permission to hear you or use the screen." />
      )}
      {permissions.map(({ name, purpose, granted }) => (
        <Row
          key={name}
          title={name}
          description={<Verdict good={granted}>{`${granted ? "Granted" : "Not granted"}. ${purpose}`}</Verdict>}
        >
          {() => (
            <button type="button" onClick={() => sayso.send({ type: "open-pane", name })}>
              Open {name} settings
            </button>
          )}
        </Row>
      ))}
    </Group>
  );
}

export function DownloadProgress({ download }: { download: View["download"] }) {
  const description = download
    ? `Downloading, just this once: ${download.doneMb} of ${download.totalMb} MB`
    : "Getting ready…";
  return (
    <div class="group">
      <Row title="Speech models" description={description}>
        {(labelling) => <progress value={download?.doneMb} max={download?.totalMb} {...labelling} />}
      </Row>
    </div>
  );
}
