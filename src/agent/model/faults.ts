import { PlainError } from "../../core/errors.ts";
import { hostOf, quoted } from "./http.ts";

export type Server = Readonly<{
  /** The section of the settings that names it. */
  section: "model" | "screenModel";
  baseUrl: string;
  key: string | undefined;
  /** How long one answer may take. */
  seconds: number;
}>;

/** The prompt did not fit. A shorter one may. */
export class ContextFull extends PlainError {
  readonly contextTokens: number | undefined;

  constructor(contextTokens?: number) {
    super("That does not fit the model's context. Ask for less at once, or give the model a larger context.");
    this.contextTokens = contextTokens;
  }
}

/** The server takes no tools, so they must be described in the prompt. */
export class NoTools extends PlainError {
  constructor() {
    super("The model server does not take tools. Choose another model.");
  }
}

const fault =
  (what: string, fix: (section: string) => string) =>
  ({ baseUrl, section }: Server) =>
    new PlainError(`The model server at ${hostOf(baseUrl)} ${what}. ${fix(section)}.`);

export const faults = {
  unreachable: fault("does not answer", (section) => `Start it, or change ${section}.baseUrl`),
  unauthorised: fault("wants a valid API key", (section) => `Set ${section}.apiKey`),
  loading: fault("is still loading its model", () => "Try again in a moment"),
  busy: fault("has had too many requests", () => "Wait a little, or check your quota"),
  noList: fault("does not list any models", (section) => `Check ${section}.baseUrl, or set ${section}.name`),
  noModels: fault("has no local model to chat with", (section) => `Download one, or set ${section}.name`),
  noPictures: fault(
    "can't show pictures to this model",
    (section) => `Set ${section}.vision to off, or load a model that sees`,
  ),
  empty: fault("gave an empty answer", (section) => `Check that ${section}.baseUrl ends in /v1, or try another model`),
  broken: fault("broke off its answer", () => "Check that it is still running"),
  slow: fault("took too long to answer", () => "Choose a smaller model, or raise limits.requestSeconds"),
  redirects: fault("points to another address", (section) => `Set ${section}.baseUrl to that one`),
  other: (server: Server, words: string) =>
    fault(
      `said ${quoted(words, server.key)}`,
      (section) => `Check ${section}.baseUrl, ${section}.name and the server's log`,
    )(server),
};
