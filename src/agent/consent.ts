import type { Grants } from "../core/grants.ts";
import type { Answer } from "../core/scene.ts";
import type { App } from "../core/screen.ts";
import type { Settings } from "../core/settings.ts";
import type { Conversation } from "./conversation.ts";
import { denial, TaskEnded } from "./setbacks.ts";
import type { Question, Stage } from "./stage.ts";

const switchedOff =
  "Computer control is off. Switch it on in Sayso's menu, or run: sayso config set control.enabled true";

const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(host);

/** The hosts, other than this machine, among these addresses. */
const remoteHostsOf = (addresses: readonly (string | undefined)[]): string[] =>
  addresses.flatMap((address) => (address ? new URL(address).hostname : [])).filter((host) => !isLoopback(host));

/** The first three gates for one request: the switch, the Allow card and the app cards. */
export class Consent {
  private readonly appsThisRequest = new Set<string>();
  private readonly conversation: Conversation;
  private readonly settings: Settings;
  private readonly grants: Grants;
  private readonly stage: Stage;

  constructor(conversation: Conversation, settings: Settings, grants: Grants, stage: Stage) {
    this.conversation = conversation;
    this.settings = settings;
    this.grants = grants;
    this.stage = stage;
  }

  /** `foundHosts` get the screen though no setting names them. An Allow covers only the hosts that it named. */
  async requireScreen(foundHosts: readonly string[], signal: AbortSignal): Promise<void> {
    const { control, model, screenModel, grounding } = this.settings;
    if (!control.enabled) throw new TaskEnded({ outcome: "refused", summary: switchedOff });
    const hosts = [...new Set([...remoteHostsOf([model.baseUrl, screenModel.baseUrl, grounding.url]), ...foundHosts])];
    const { allowedHosts } = this.conversation;
    if (allowedHosts && hosts.every((host) => allowedHosts.includes(host))) return;

    const answer = await this.ask(
      {
        kind: "allow",
        text: "Allow Sayso to use your screen?",
        details: ["For this conversation. It asks before it uses each app, and you can stop it at any time."],
        warning: hosts.length > 0 ? `What Sayso sees on your screen is sent to ${hosts.join(" and ")}.` : undefined,
        buttons: ["allow", "deny"],
      },
      signal,
    );
    if (answer !== "allow") throw denial("You did not allow me to use the screen, so I did nothing.");
    this.conversation.allowedHosts = hosts;
  }

  async isGranted({ id }: App): Promise<boolean> {
    if (this.appsThisRequest.has(id) || this.conversation.grantedApps.has(id)) return true;
    // Dictation is one request, however many phrases it has.
    if (this.conversation.dictation?.window.app.id === id) return true;
    return (await this.grants.list()).some((grant) => grant.id === id);
  }

  async requireApp(app: App, signal: AbortSignal): Promise<void> {
    if (await this.isGranted(app)) return;
    const answer = await this.ask(
      {
        kind: "app",
        text: `Let Sayso use ${app.name}?`,
        details: ["It will be able to read this app's windows, and to click and type in them.", app.id],
        // An app that cannot be identified would share its grant with every other such app.
        buttons: app.id === "unknown" ? ["once", "deny"] : ["once", "conversation", "always", "deny"],
      },
      signal,
    );
    if (answer === "once") this.appsThisRequest.add(app.id);
    else if (answer === "conversation") this.conversation.grantedApps.add(app.id);
    else if (answer === "always") await this.grants.add(app);
    else throw denial(`You did not allow me to use ${app.name}.`);
  }

  private async ask(question: Question, signal: AbortSignal): Promise<Answer> {
    return (await this.stage.ask(question, signal)) ?? this.ask(question, signal);
  }
}
