import { connect } from "node:net";
import { connectDesktop } from "../../src/desktop/connect.ts";
import { openChannel } from "./channel.ts";
import { isAnythingPressed } from "./pressed.ts";

// Runs in Windows' Node, and serves the real back end to the tests outside Wine.
const desktop = await connectDesktop();
const socket = connect(Number(process.argv[2]), "127.0.0.1");
const tests = openChannel(socket, {
  call: (part, method, args, aborted) =>
    desktop[part][method](...args, aborted ? AbortSignal.abort() : new AbortController().signal),
  isAnythingPressed,
});
desktop.watch((activity) => tests.report.asEvent(activity));
socket.on("close", () => desktop.close());
