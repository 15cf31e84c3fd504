import type { ActionOf } from "../../../core/actions.ts";
import { soundsLikeApp } from "../app-names.ts";
import type { Family, Phrasing } from "../phrasing.ts";

/** Wordings that are mostly about other things, as in "run errands" and "jump to conclusions". */
const loosely = (kind: "open" | "switch" | "quit", ...wordings: string[]): Phrasing => ({
  does: "The same, for what is plainly an app",
  examples: [],
  wordings,
  means: ({ app }) => (soundsLikeApp(app) ? { kind, app } : undefined),
});

export const apps: Family = {
  name: "apps",
  phrasings: [
    {
      does: "Opens an app, or brings it to the front",
      examples: ["open the text editor", "launch Firefox"],
      wordings: [
        "(open/start/load [up]|launch|fire/boot/spin/bring/pull up) {app}",
        "get {app} open/going/running/started/up",
        "open/start/fire {app} up",
        "open/start a new {app} window",
      ],
      means: ({ app }) => ({ kind: "open", app }),
    },
    {
      does: "Switches to an app",
      examples: ["switch to Files"],
      wordings: [
        "(switch apps/windows|switch [back/over/across] [over]|switch me [back/over]) to {app}",
        "make {app} [the] active [window/app]",
        "(focus/activate|put the focus on|alt tab to) {app}",
        "give {app} [the] focus",
      ],
      means: ({ app }) => ({ kind: "switch", app }),
    },
    {
      does: "Closes all of an app's windows",
      examples: ["quit the calculator"],
      wordings: ["(quit/exit [out of|from]|close/shut [down|out [of]]|get out of) {app}", "close/shut {app} down"],
      means: ({ app }) => ({ kind: "quit", app }),
    },
    loosely("open", "run/boot {app}"),
    loosely(
      "switch",
      "(change/go/jump/flip/flick/move/swap/return/head/hop/pop/get [back/over/across] [over]|take/move/get me [back/over]) to {app}",
      "(focus on|show me|back/over to) {app}",
      "bring/put {app} ([back] to the front/foreground|forward|in front|back|[back] up|into focus|on top)",
    ),
    loosely("quit", "(kill/terminate|shut off) {app}"),
  ],
};

const window = "([the/this/that/my] [current/active] window/app|it/this/that)";
const screen = "([the/my] other/next/second/external screen/monitor/display|screen/monitor/display two/2)";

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
      `send/put/drop/move/shrink ${window} [down] to/in/on the taskbar/dock`,
      `(make|i want|i'd like) ${window} minimised/minimized`,
      `(get|put|tuck|send) ${window} (out of the way|away)`,
    ),
    arranging(
      "maximise",
      "Maximises the window",
      "maximise this window",
      `maximise/max/enlarge/expand ${window}|maximise`,
      `(full screen|fullscreen) ${window}`,
      `put ${window} in/into (fullscreen|full screen)`,
      "make the/this window bigger/larger",
      `(make|i want|i'd like) ${window} (maximised/maximized/fullscreen|full size/screen|fill the screen|as big/large as (possible|it goes|it can go|you can))`,
      "fill the [whole] screen|[go] (fullscreen|full screen)",
    ),
    arranging(
      "restore",
      "Gives the window its earlier size",
      "restore the window",
      `(restore|unmaximise|un maximise) [${window}] [down|to [its] normal/original/previous/old size]`,
      "(exit/leave|get/come out of) (fullscreen|full screen)",
      `put/make/return/shrink/take/bring ${window} [back] [down] [to] [its] normal/original/previous/usual/old size [again]`,
      `put ${window} back [to] (how it was|normal|the way it was)`,
    ),
    arranging(
      "close",
      "Closes the window",
      "close this window",
      `(close/shut/quit/exit [down|out [of]]) ${window} [down]`,
      "get rid of the/this/that window",
      "close/dismiss the/this/that dialog/popup",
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
