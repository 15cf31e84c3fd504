import { readFileSync, writeFileSync } from "node:fs";
import "./build.ts";

// onnxruntime-node's install script downloads CUDA files that Sayso does not use, and fails where it cannot. A checkout
// skips it through .npmrc. A tarball has no .npmrc, so it carries a copy of the package without that script.
const file = "node_modules/onnxruntime-node/package.json";
const manifest = JSON.parse(readFileSync(file, "utf8"));
writeFileSync(file, JSON.stringify({ ...manifest, scripts: undefined }, null, 2));
