// Written for any Node, since its job is to name one that is too old.
if (Number.parseInt(process.versions.node, 10) < 26) {
  console.error(`Sayso needs Node 26 or newer, and this is ${process.versions.node}. Install a newer Node.`);
  process.exit(1);
}
