// Written for any Node, since its job is to name one that is too old.
const version = process.versions.node.split(".").map(Number);

if (version[0] < 20 || (version[0] === 20 && version[1] < 19)) {
  console.error(`Sayso needs Node 20.19 or newer, and this is ${process.versions.node}. Install a newer Node.`);
  process.exit(1);
}
