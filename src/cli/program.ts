import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { messageOf, PlainError } from "../core/errors.ts";

const examples = `
Examples:
  sayso                                    start listening for "Computer, …"
  sayso config set control.enabled true    let Sayso ask to use the screen
  sayso do "open the editor and type hi"   the same as saying it
  sayso explain "press down four times"    how a request is understood
  sayso doctor                             find out why something does not work`;

// Each command loads only what it needs, so that the small ones start at once.
const speech = () => import("./speech-commands.ts");
const remote = () => import("./remote.ts");
const stored = () => import("./stored.ts");

export async function main(): Promise<void> {
  const program = new Command("sayso")
    .description(manifest.description)
    .version(manifest.version)
    .option("--json", "print JSON, one object a line")
    .option("--no-terminal", "show on the screen that Sayso has started, or why it cannot")
    .addHelpText("after", examples)
    .showSuggestionAfterError()
    .helpCommand(true)
    .allowExcessArguments()
    .action(async () => {
      if (program.args[0]) program.error(`error: unknown command '${program.args[0]}'. Run sayso --help.`);
      await (await import("./engine.ts")).runEngine(options());
    });
  const options = () => program.opts<{ json?: boolean; terminal: boolean }>();
  const command = (usage: string, description: string, parent = program) =>
    parent.command(usage).description(description).allowExcessArguments(false);

  command("do <text...>", "give Sayso a request, with all the same cards").action(async (words: string[]) =>
    (await remote()).request(words.join(" "), options()),
  );
  command("stop", "stop the task").action(async () => (await remote()).stop());
  command("explain <text...>", "show how a request's wording is understood").action(async (words: string[]) =>
    (await import("./explain.ts")).explain(words.join(" "), options()),
  );
  command("listen <files...>", "play WAV files through the live listening pipeline").action(async (files: string[]) =>
    (await speech()).listen(files, options()),
  );
  command("transcribe <files...>", "write out the words in WAV files").action(async (files: string[]) =>
    (await speech()).transcribe(files, options()),
  );
  command("say <text...>", "speak")
    .option("--out <file>", "write a WAV file instead")
    .action(async (words: string[], { out }: { out?: string }) =>
      out ? (await speech()).sayToFile(words.join(" "), out) : (await import("./say.ts")).sayAloud(words.join(" ")),
    );
  command("pull", "fetch and verify the speech models", command("models", "the speech models")).action(async () =>
    (await import("./speech/pull.ts")).pullModels(),
  );

  command("doctor", "check all that Sayso needs, and say how to fix what is wrong")
    .option("--self-test", "also read, click and type in a window of its own, after your click")
    .action(async (own: { selfTest?: boolean }) => (await import("./doctor.ts")).doctor({ ...options(), ...own }));

  const config = command("config", "show and change settings");
  command("get [key]", "show one setting, or all", config).action(async (key?: string) =>
    (await stored()).getSetting(key),
  );
  command("set <key> <value>", "change a setting", config).action(async (key: string, value: string) =>
    (await stored()).setSetting(key, value),
  );
  command("unset <key>", "put a setting back to its default", config).action(async (key: string) =>
    (await stored()).setSetting(key, ""),
  );
  const grants = command("grants", 'the apps that you allowed "always"');
  command("list", "list them", grants).action(async () => (await stored()).listGrants(options()));
  command("revoke <app>", "ask for that app again", grants).action(async (app: string) =>
    (await stored()).revokeGrant(app),
  );

  // A reader that has seen enough, such as `head`, is no fault.
  process.stdout.on("error", () => {});
  await program.parseAsync().catch(async (error: unknown) => {
    console.error(error instanceof PlainError ? error.message : `Something went wrong: ${messageOf(error)}`);
    process.exitCode = 1;
    if (!options().terminal) await (await import("./announce.ts")).announce(messageOf(error)).catch(() => {});
  });
}
