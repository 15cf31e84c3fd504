import { defineConfig } from "vitest/config";
import usual from "../../vitest.config.ts";

// The contract suite alone, for a back end other than Linux's. It needs no speech models and installs nothing.
const underWine = process.env.DESKTOP_STAGE === "wine";

export default defineConfig({
  test: {
    ...usual.test,
    globalSetup: [],
    include: ["tests/desktop/contract.test.ts", ...(underWine ? ["tests/windows/*.wine.ts"] : [])],
  },
});
