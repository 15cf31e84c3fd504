import assert from "node:assert/strict";
import { homedir } from "node:os";
import { join } from "node:path";
import { startDesk } from "../desk/desk.ts";
import { startSayso } from "../desk/sayso.ts";
import { openWitness } from "../desk/witness.ts";

const [file, command] = process.argv.slice(2);
const desk = await startDesk();
const env = {
  HOME: homedir(),
  SAYSO_HOME: join(homedir(), ".config", "sayso"),
  // Mousepad keeps to the desk's folders, or it would offer to restore the tabs of the run before.
  XDG_CONFIG_HOME: join(desk.env.HOME, ".config"),
  XDG_DATA_HOME: join(desk.env.HOME, ".local", "share"),
};
try {
  const sayso = await startSayso(desk, { file, env });
  await sayso.hear(command);
  const { outcome, summary } = await sayso.finish();
  assert.equal(outcome, "done", summary);
  const witness = await openWitness(desk);
  assert.equal(await witness.documentText(), "milk, bread and coffee");
  console.log(`the note was typed, as user ${process.getuid()}`);
  await witness.close();
} finally {
  await desk.close();
}
