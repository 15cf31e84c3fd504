import type { ActionOf } from "../../../core/actions.ts";
import type { Family, Phrasing } from "../phrasing.ts";

export const apps: Family = {
  name: "apps",
  phrasings: [
    {
      does: "Opens an app, or brings it to the front",
      examples: ["open the text editor", "launch Firefox"],
      wordings: [
        "(open/start/fire/load/boot/spin [up]|launch/run|bring/pull up) {app}",
        "get {app} open/going/running/started/up",
        "open/start {app} up",
      ],
      means: ({ app }) => ({ kind: "open", app }),
    },
    {
      does: "Switches to an app",
      examples: ["switch to Files"],
      wordings: [
        "(switch apps/windows|switch/change/go/jump/flip/move/swap/return/head/hop/pop/get [back/over/across] [over]|take/switch/move/get me [back/over]) to {app}",
        "make {app} [the] active [window/app]",
        "(focus [on]|activate|show me|put the focus on|back/over to) {app}",
        "bring/put {app} ([back] to the front/foreground|forward|in front|[back] up|into focus|on top)",
      ],
      means: ({ app }) => ({ kind: "switch", app }),
    },
    {
      does: "Closes all of an app's windows",
      examples: ["quit the calculator"],
      wordings: ["(quit/exit [out of]|kill|close/shut [down|out [of]]|get out of) {app}", "close/shut {app} down"],
      means: ({ app }) => ({ kind: "quit", app }),
    },
  ],
};

const window = "([the/this/that/my] [current/active] window/app|it/this/that)";
const screen = "[the/my] other/next/second/external screen/monitor/display";

const arranging = (how: ActionOf<"window">["how"], does: string, example: string, ...wordings: string[]): Phrasing => ({
  does,
  examples: [example],
  wordings,
  means: () => ({ kind: "window", how }),
});

const snapping = (side: "left" | "right") =>
  arranging(
    `snap-${side}`,
    `Fills the ${side} half of the screen`,
    `snap ${side}`,
    `(snap/dock/tile/pin [${window}]|move/put/push/send/shift/stick/pop/throw ${window}) [over] [to/on] [the] ${side} [hand] [half/side/edge] [of the/my screen]`,
    `make ${window} (fill|take up) the ${side} half/side [of the screen]`,
  );

export const windows: Family = {
  name: "windows",
  phrasings: [
    arranging(
      "minimise",
      "Minimises the window",
      "minimise",
      `minimise [${window}]`,
      `hide ${window}`,
      `send/put/drop/move ${window} [down] to/in/on the taskbar/dock`,
      `(make|i want|i'd like) ${window} minimised/minimized`,
      `(get|put|tuck) ${window} (out of the way|away)`,
    ),
    arranging(
      "maximise",
      "Maximises the window",
      "maximise this window",
      `maximise/enlarge/expand ${window}|maximise`,
      `(full screen|fullscreen) ${window}`,
      `(make|i want|i'd like) ${window} (maximised/maximized/fullscreen|full size/screen|fill the screen|as big/large as (possible|it goes|it can go|you can))`,
      "fill the [whole] screen|[go] (fullscreen|full screen)",
    ),
    arranging(
      "restore",
      "Gives the window its earlier size",
      "restore the window",
      `(restore|unmaximise|un maximise) [${window}] [down|to [its] normal/original/previous size]`,
      `put/make/return/shrink/take/bring ${window} [back] [down] [to] [its] normal/original/previous/usual/old size [again]`,
      `put ${window} back [to] (how it was|normal|the way it was)`,
    ),
    arranging(
      "close",
      "Closes the window",
      "close this window",
      `(close/shut/quit/exit [down|out [of]]) ${window} [down]`,
      "get rid of the/this/that window",
    ),
    snapping("left"),
    snapping("right"),
    arranging(
      "other-screen",
      "Moves the window to the next screen",
      "move it to the other screen",
      `[move/send/put/throw/shift/pop/push/take/drag/switch/flip [${window}] [over] to/on/onto] ${screen}`,
    ),
  ],
};
