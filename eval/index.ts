import { Option, program } from "commander";
import { modelAt } from "../src/agent/model/servers.ts";
import { settingsSchema } from "../src/core/settings.ts";
import { prepare } from "../tests/desk/prepare.ts";
import { startSayso } from "../tests/desk/sayso.ts";
import { never } from "../tests/desk/witness.ts";
import { startScripted } from "../tests/model/server.ts";
import { attempt } from "./attempt.ts";
import { startMeter } from "./meter.ts";
import { isFalseDone, lineOf, tableOf, transcriptOf } from "./report.ts";
import { calculatorTasks } from "./tasks/calculator.ts";
import { editorTasks } from "./tasks/editor.ts";
import { fileTasks } from "./tasks/files.ts";
import { formTasks } from "./tasks/forms.ts";
import { fetchMiniwob, miniwobTasks } from "./tasks/miniwob.ts";
import { twoAppTasks } from "./tasks/two-apps.ts";
import { openWorkplace } from "./workplace.ts";

const options = program
  .name("npm run eval --")
  .description("Gives tasks in real apps to Sayso on a private desktop, and judges each by its end state.")
  .option("--url <address>", "an OpenAI-compatible server, with its key in SAYSO_EVAL_KEY (default: a scripted model)")
  .option("--model <name>", "the model (default: the one that Sayso would choose)")
  .addOption(new Option("--seeing <way>", "default: list, then picture if the model sees").choices(["list", "picture"]))
  .option("--only <pattern>", "only tasks whose names match this regular expression", (text) => new RegExp(text))
  .option("--steps <count>", "the limit of steps for a task", Number)
  .option("--seconds <count>", "the limit for one answer of the model", Number)
  .option("--tokens <count>", "the most tokens in one answer of the model", Number)
  .option("--transcripts", "prints what the model was told in each task")
  .parse()
  .opts();

const tasks = [editorTasks, fileTasks, calculatorTasks, formTasks, twoAppTasks, miniwobTasks]
  .flat()
  .filter(({ name }) => options.only?.test(name) ?? true);
if (tasks.length === 0) program.error("No task has such a name.");

const scripted = options.url ? undefined : await startScripted();
const baseUrl = options.url ?? scripted.baseUrl;
const limits = { steps: options.steps, requestSeconds: options.seconds };
const given = { name: options.model, apiKey: process.env.SAYSO_EVAL_KEY };
const model = await (async () => {
  const settings = settingsSchema.parse({ model: { ...given, baseUrl }, limits });
  return modelAt(baseUrl, { section: "model", settings: settings.model, seconds: 120 }, never);
})().catch((error) => program.error(error.message));

await prepare(["chromium", "firefox-esr", "galculator", "python3-pip", "thunar"]);
fetchMiniwob();
const meter = await startMeter(model.baseUrl, options.tokens);
const place = await openWorkplace();
const results = [];
try {
  for (const seeing of options.seeing ? [options.seeing] : model.vision ? ["list", "picture"] : ["list"]) {
    const vision = seeing === "picture" ? "on" : "off";
    const sayso = await startSayso(place.desk, {
      settings: { model: { ...given, baseUrl: meter.baseUrl, vision }, limits },
    });
    for (const task of tasks) {
      scripted?.script(...task.script);
      const result = { ...(await attempt(task, { place, sayso, meter })), seeing };
      results.push(result);
      console.log(lineOf(result));
      if (options.transcripts || (scripted && !result.success)) console.log(transcriptOf(result));
    }
    await sayso.close();
  }
} finally {
  await place.close();
  meter.close();
  scripted?.close();
}

const label = scripted
  ? "A scripted model. This shows that the tools can solve the tasks; it is not a success rate."
  : `Model: ${model.name}`;
console.log(`\n${label}\n\n${tableOf(results)}`);
process.exitCode = results.some((result) => isFalseDone(result) || (scripted && !result.success)) ? 1 : 0;
