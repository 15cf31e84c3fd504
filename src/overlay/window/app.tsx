import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Icon, Mark } from "../ui/icons.tsx";
import { statusWords } from "../wording.ts";
import { Conversation } from "./conversation.tsx";
import { useWish } from "./engine.ts";
import { Problem, type WithState } from "./parts.tsx";
import { DownloadProgress } from "./rows.tsx";
import { AppsAndRoutines, GeneralSettings, ModelSettings, VoiceSettings } from "./settings.tsx";
import { Welcome } from "./welcome.tsx";

const conversation = { title: "Conversation", icon: "chat", Page: Conversation } as const;
const general = { title: "Settings", icon: "sliders", Page: GeneralSettings } as const;
const tabs = [
  conversation,
  general,
  { title: "Voice", icon: "microphone", Page: VoiceSettings },
  { title: "Models", icon: "chip", Page: ModelSettings },
  { title: "Apps and routines", icon: "apps", Page: AppsAndRoutines },
] as const;

export function App({ state }: WithState) {
  const { opened, live } = state;
  const [tab, setTab] = useState<(typeof tabs)[number]>(conversation);
  useLayoutEffect(() => setTab(opened?.page === "settings" ? general : conversation), [opened]);
  // Files can change behind the window's back: by a spoken request, `sayso config` or an editor.
  const { make, problem } = useWish();
  useEffect(() => {
    const refresh = () => void make({ kind: "refresh" });
    refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [tab]);

  if (opened?.page === "welcome") return <Welcome state={state} />;
  return (
    <>
      <nav aria-label="Pages">
        <div class="brand">
          <Mark status={live?.status} />
          <div>
            <strong>Sayso</strong>
            <p class="soft">{statusWords[live?.status ?? "starting"]}</p>
          </div>
        </div>
        {tabs.map((each) => (
          <button key={each.title} type="button" aria-current={each === tab && "page"} onClick={() => setTab(each)}>
            <Icon name={each.icon} />
            {each.title}
          </button>
        ))}
        <button type="button" class="foot" onClick={() => sayso.send({ type: "command", command: "toggle-mute" })}>
          <Icon name={live?.muted ? "microphone" : "muted"} />
          {live?.muted ? "Unmute" : "Mute"}
        </button>
        <button type="button" onClick={() => sayso.send({ type: "command", command: "quit" })}>
          <Icon name="power" />
          Quit Sayso
        </button>
      </nav>
      <main>
        <header>
          <h1>{tab.title}</h1>
          {tab === conversation && (
            <button type="button" onClick={() => sayso.send({ type: "command", command: "new-conversation" })}>
              New conversation
            </button>
          )}
        </header>
        <div class="news">
          <Problem text={problem} />
          {state.download && <DownloadProgress download={state.download} />}
        </div>
        {tab === conversation ? (
          <Conversation state={state} />
        ) : (
          <div class="page" key={tab.title}>
            <tab.Page state={state} />
          </div>
        )}
      </main>
    </>
  );
}
