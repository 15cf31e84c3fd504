import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { appPackages } from "../tests/desk/packages.ts";
import { prepare } from "../tests/desk/prepare.ts";
import { benchHearing } from "./hearing/index.ts";
import { benchLatency } from "./latency.ts";
import { benchBriefStack } from "./peers/brief-stack.ts";
import { benchLookAndClick } from "./peers/look-and-click.ts";
import { benchRecognisers } from "./peers/recognisers.ts";
import { benchManyRequests, benchSizes } from "./steady.ts";
import { benchUnderstanding } from "./understanding.ts";

const { positionals, values } = parseArgs({
  options: { audio: { type: "string" }, long: { type: "boolean" } },
  allowPositionals: true,
});

const benchmarks = {
  understanding: benchUnderstanding,
  latency: benchLatency,
  looking: benchLookAndClick,
  stack: benchBriefStack,
  recognisers: benchRecognisers,
  sizes: benchSizes,
  requests: benchManyRequests,
  hearing: () => benchHearing({ audioFolder: values.audio, long: values.long }),
};

const chosen = positionals.length > 0 ? positionals : Object.keys(benchmarks);
if (chosen.some((name) => !Object.hasOwn(benchmarks, name))) {
  console.error(`Usage: npm run bench -- [--audio DIR] [--long] [${Object.keys(benchmarks).join(" | ")}]…`);
  process.exit(2);
}

await prepare(appPackages);
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of chosen) await benchmarks[name]();
