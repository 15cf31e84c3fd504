import { afterAll, expect, test } from "vitest";
import { selfTest } from "../../../src/cli/self-test.ts";
import { centreOf } from "../../../src/core/geometry.ts";
import { drive } from "../driver.ts";
import { openStage } from "../stages/linux.ts";

const stage = await openStage();
const screen = drive(stage.desktop);
afterAll(() => stage.close());

async function startWith(click) {
  const outcome = selfTest().catch(({ message }) => message);
  await screen.frontOf(/electron/);
  await click(centreOf((await screen.control("Start the test")).bounds));
  return outcome;
}

test("passes once a person has clicked, and closes its window", async () => {
  expect(await startWith(stage.person.click)).toMatch(/^It saw your click/);
  await expect.poll(screen.windows).toEqual([]);
});

test("an injected click does not start it", async () => {
  expect(await startWith(stage.injectClick)).toMatch(/didn't see a real mouse/);
});
