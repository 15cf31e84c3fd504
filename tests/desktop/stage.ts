/**
 * What the contract suite needs of a system: a connected back end, a plain text editor, and a view of the input from
 * outside. `person` is a hand on real devices, and `openPage` a browser; a stage that has none leaves them out.
 */
export async function openStage() {
  const name = process.env.DESKTOP_STAGE ?? process.platform;
  if (name !== "linux" && name !== "wine" && !process.env.CI) {
    throw new Error("On this system the suite types and clicks on the real desktop. Set CI=1 to allow that.");
  }
  return (await import(`./stages/${name}.ts`)).openStage();
}
