import { readdir, readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { watchPages } from "../tests/app/pages.ts";
import { startDesk } from "../tests/desk/desk.ts";
import { until } from "../tests/desk/processes.ts";
import { startSayso } from "../tests/desk/sayso.ts";
import { wiretap } from "../tests/desk/wiretap.ts";
import { openWitness } from "../tests/desk/witness.ts";
import { startScripted } from "../tests/model/server.ts";

/** The real app on a private desktop, with Mousepad open and the cards already answered, watched from outside. */
export async function withSession(measure, deskOptions = {}) {
  const [desk, model] = [await startDesk(deskOptions), await startScripted()];
  try {
    const witness = await openWitness(desk);
    const pages = await watchPages(desk);
    const settings = { model: { baseUrl: model.baseUrl, vision: "on" } };
    const sayso = await startSayso(desk, { settings, env: pages.env });
    await sayso.do("open Mousepad and press shift", { action: "autonomous" });
    const tap = await wiretap(desk, { inputOnly: true });
    await measure({ desk, witness, sayso, tap, pages, model });
    await tap.close();
    await witness.close();
  } finally {
    model.close();
    await desk.close();
  }
}

/** Interrupts a long text again and again, and gives the times from each interruption to the last input. */
export async function timesToLastInput({ sayso, tap }, runs: number, interrupt): Promise<number[]> {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const count = tap.inputTimes.length;
    void sayso.request(`type ${"more and more words ".repeat(2000)}`);
    await until("the typing", () => tap.inputTimes.length > count + 200);
    const start = Date.now();
    await interrupt(run);
    await sayso.next("paused", "ended");
    await sleep(300);
    times.push(Math.max(0, tap.inputTimes.at(-1) - start));
    await sayso.stop();
    await sayso.do("select all and press backspace");
  }
  return times;
}

async function familyOf(desk, pid: number): Promise<number[]> {
  const children = (await desk.run("ps", ["--no-headers", "-o", "pid", "--ppid", String(pid)]).catch(() => ""))
    .split(/\s+/)
    .filter(Boolean);
  return [pid, ...(await Promise.all(children.map((child) => familyOf(desk, Number(child))))).flat()];
}

/** Of the engine and of the overlay's processes: the proportional set size, which counts shared pages once, and open handles. */
export async function resourcesOf(desk, enginePid: number) {
  const processes = await Promise.all(
    (await familyOf(desk, enginePid)).map(async (pid) => {
      const isOurs = pid === enginePid || (await readFile(`/proc/${pid}/comm`, "utf8")).startsWith("electron");
      if (!isOurs) return { mb: 0, handles: 0 };
      const [, kb] = /^Pss:\s+(\d+)/m.exec(await readFile(`/proc/${pid}/smaps_rollup`, "utf8"));
      return { mb: Number(kb) / 1024, handles: (await readdir(`/proc/${pid}/fd`)).length };
    }),
  );
  const total = (some, measure) => Math.round(some.reduce((sum, each) => sum + each[measure], 0));
  const [engine, ...overlay] = processes;
  return { engineMb: Math.round(engine.mb), overlayMb: total(overlay, "mb"), handles: total(processes, "handles") };
}
