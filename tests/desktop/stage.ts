/**
 * What the contract suite needs of a system: a connected back end, a plain text editor, and a view of the input from
 * outside. `person` is a hand on real devices, and `openPage` a browser; a stage that has none leaves them out.
 */
export async function openStage() {
  const name = process.env.DESKTOP_STAGE ?? process.platform;
  return (await import(`./stages/${name}.ts`)).openStage();
}
