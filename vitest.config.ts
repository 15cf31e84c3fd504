import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "tests/setup.ts",
    // For the tests that load a model themselves.
    env: { ORT_DISABLE_TELEMETRY: "1" },
    include: ["tests/**/*.test.ts"],
    // Most of the time goes on waiting for cards and speech, but sound in real time cannot share a core with much.
    maxWorkers: 2,
    // Only a hang should reach this. Tests of recognition take over three times as long on a slow machine.
    testTimeout: 300_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
});
