import { storedGrants } from "../../src/store/grants.ts";
import { storedRoutines } from "../../src/store/routines.ts";
import { writeSetting } from "../../src/store/settings.ts";

// Another process that writes all three files, printing each round once it is stored.
const [name, rounds] = process.argv.slice(2);

for (let round = 1; round <= Number(rounds); round++) {
  await storedGrants().add({ id: `${name}-${round}`, name });
  await storedRoutines().save({
    name: `${name}-${round}`,
    steps: [{ app: name, step: { kind: "type", text: "x".repeat(50_000) } }],
  });
  await writeSetting(name, round);
  console.log(round);
}
