import { readdir, rm } from "node:fs/promises";
import { basename } from "node:path";
import { type BuildOptions, build } from "esbuild";

const sources = (await readdir("src", { recursive: true })).map((file) => `src/${file.replaceAll("\\", "/")}`);
const matching = (pattern: RegExp) => sources.filter((file) => pattern.test(file));
const shared = { bundle: true, logLevel: "warning" } satisfies BuildOptions;

await rm("dist", { recursive: true, force: true });
await Promise.all([
  // The engine: dist/sayso.js, and dist/NAME.worker.js for each worker. Chunks keep each command's start short.
  build({
    ...shared,
    entryPoints: matching(/^src\/cli\/sayso\.ts$|\.worker\.ts$/).map((file) => ({
      in: file,
      out: basename(file, ".ts"),
    })),
    outdir: "dist",
    platform: "node",
    target: "node26",
    format: "esm",
    splitting: true,
    packages: "external",
  }),
  // The overlay keeps to what Electron 25 and 46 share, so it is CommonJS.
  build({
    ...shared,
    entryPoints: matching(/^src\/overlay\/(main|preload)\.ts$/),
    outdir: "dist/overlay",
    outExtension: { ".js": ".cjs" },
    platform: "node",
    target: "node18",
    external: ["electron"],
  }),
  build({
    ...shared,
    entryPoints: matching(/^src\/overlay\/.*(\.html|\.(page|worklet)\.tsx?)$/),
    entryNames: "[name]",
    outdir: "dist/overlay",
    loader: { ".html": "copy", ".svg": "dataurl" },
    target: "chrome114",
    minify: true,
  }),
]);
