import { readFile } from "node:fs/promises";
import { startDesk } from "../tests/desk/desk.ts";
import { startSayso } from "../tests/desk/sayso.ts";
import { wiretap } from "../tests/desk/wiretap.ts";
import { openWitness } from "../tests/desk/witness.ts";

/** The real app on a private desktop, with Mousepad open and the cards already answered, watched from outside. */
export async function withSession(measure, deskOptions = {}) {
  const desk = await startDesk(deskOptions);
  try {
    const witness = await openWitness(desk);
    const sayso = await startSayso(desk);
    await sayso.do("open Mousepad and press shift", { action: "autonomous" });
    const tap = await wiretap(desk, { inputOnly: true });
    await measure({ desk, witness, sayso, tap });
    await tap.close();
    await witness.close();
  } finally {
    await desk.close();
  }
}

async function familyOf(desk, pid: number): Promise<number[]> {
  const children = (await desk.run("ps", ["--no-headers", "-o", "pid", "--ppid", String(pid)]).catch(() => ""))
    .split(/\s+/)
    .filter(Boolean);
  return [pid, ...(await Promise.all(children.map((child) => familyOf(desk, Number(child))))).flat()];
}

/** Proportional set size, which counts shared pages once, of the engine and of the overlay's processes. */
export async function memoryOf(desk, enginePid: number) {
  const sizes = await Promise.all(
    (await familyOf(desk, enginePid)).map(async (pid) => {
      const isOurs = pid === enginePid || (await readFile(`/proc/${pid}/comm`, "utf8")).startsWith("electron");
      return isOurs ? Number(/^Pss:\s+(\d+)/m.exec(await readFile(`/proc/${pid}/smaps_rollup`, "utf8"))[1]) / 1024 : 0;
    }),
  );
  return { engineMb: Math.round(sizes[0]), overlayMb: Math.round(sizes.slice(1).reduce((a, b) => a + b, 0)) };
}
