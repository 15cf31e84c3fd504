import type { ActionOf } from "../../../core/actions.ts";
import { soundsLikeApp } from "../app-names.ts";
import type { Family, Phrasing } from "../phrasing.ts";
import { secondThought } from "../sentences.ts";
import { changeTo } from "./browser.ts";

/** Wordings that are mostly about other things, as in "run errands" and "jump to conclusions". */
const loosely = (kind: "open" | "switch" | "quit", ...wordings: string[]): Phrasing => ({
  does: "The same, for what is plainly an app",
  examples: [],
  wordings,
  means: ({ app }) => (soundsLikeApp(app) ? { kind, app } : undefined),
});

/** Wordings that fit things in the room too, as in "shut the radio off", so that only a proper name will do. */
const byName = (kind: "open" | "switch" | "quit", ...wordings: string[]): Phrasing => ({
  ...loosely(kind, ...wordings),
  means: ({ app }) => (/^\p{Lu}/u.test(app) && soundsLikeApp(app) ? { kind, app } : undefined),
});

const aWindow = "window/app/application/program";
const turnTo = `(${changeTo}|see/have)`;
const usedBefore =
  "i/we (was/were [just] (in/on/using|working in/on)|[just/last] used/had/left [open/up]) [before [this]|last/earlier|a moment ago]";

export const apps: Family = {
  name: "apps",
  phrasings: [
    {
      does: "Opens an app, or brings it to the front",
      examples: ["open the text editor", "launch Firefox"],
      wordings: [
        "(open/start/load [up]|launch|fire/boot/spin/bring/pull up) {app}",
        "get {app} open/going/running/started/up",
        "open/start/fire/load/boot {app} [back] up",
        "open/start (a new|another) {app} window",
      ],
      means: ({ app }) => ({ kind: "open", app }),
    },
    {
      does: "Switches to an app",
      examples: ["switch to Files"],
      wordings: [
        "(switch app/apps/window/windows|switch/move/set [the] focus|switch [back/over/across/on] [over]|switch me [back/over]) to {app}",
        "make {app} [the] active [window/app]",
        "(focus/activate|put the focus on|alt tab to) {app}",
        "give {app} [the] focus",
      ],
      means: ({ app }) => ({ kind: "switch", app }),
    },
    {
      does: "Closes all of an app's windows",
      examples: ["quit the calculator"],
      wordings: [
        "(quit/exit [out of|from]|close/shut [down|out [of]]|get out of) {app}",
        "close/shut {app} [right] down",
      ],
      means: ({ app }) => ({ kind: "quit", app }),
    },
    {
      does: "Goes back to the window that was in front before",
      examples: ["switch back"],
      wordings: [
        "switch/flip/swap back|switch window/windows/app/apps",
        `[${turnTo} [the/my]] previous ${aWindow}|last ${aWindow}`,
        `(${turnTo}|bring back|i want/need|put me back in) [the/my/whatever/whichever] ((last/other/previous/earlier|most recent) ${aWindow} [${usedBefore}|again]|${aWindow} (${usedBefore}|before this [one]|from before))`,
      ],
      means: () => ({ kind: "other-window", behind: "nearest" }),
    },
    {
      does: "Goes through all the windows in turn",
      examples: ["next window"],
      wordings: [
        `[${turnTo} [the]] next/following [open] ${aWindow} [along/over|that's open]`,
        `${turnTo} the ${aWindow} after this [one]|go/move/step forward a/one window|bring the next window (forward|to the front)`,
        "cycle [through] [the/my] [open] windows/apps",
      ],
      means: () => ({ kind: "other-window", behind: "farthest" }),
    },
    loosely("open", "(run/boot/reopen|pop open) {app}"),
    byName("open", "(pop|can i have|i need/want|i'd like) {app} open/opened", "can i get/have {app} up"),
    loosely(
      "switch",
      "(change/go/jump/flip/flick/move/swap/return/head/hop/pop/toggle/tab/get [back/over/across] [over]|take/move/get/bring me [back/over]) to {app}",
      "(focus on|show me|bring forward|back/over to) {app}",
      "bring/put {app} ([back] to [the] front/foreground|forward|in/up front|in the foreground|back|[back] up|into focus|on top)",
    ),
    loosely("quit", "(kill/terminate|shut off|come/x out of) {app}"),
    byName("switch", "(switch [back]|go/get/jump/hop back) into {app}", "move/pull {app} to the front/foreground"),
    byName("quit", "close {app} out", "shut {app} off", "close all [of] [the/my] {app} windows"),
  ],
};

const window =
  "([the/this/that/my] [current/active/front/top] window/app|this/that one|the window i'm in/on|it/this/that)";
const move = "move/put/push/send/shift/stick/pop/throw";
const screen = "(([the/my] other/next/second/external|another) screen/monitor/display|screen/monitor/display two/2)";

const iWant = "(make/get/have|i want/need|i'd like|can i have/get)";
const asLargeAsItGoes =
  "(maximised/maximized|[go] (fullscreen|full screen)|full size|(fill|take up) the [whole] screen|as big/large as (possible|it goes|it can/will go|you can))";
const half = (side: "left" | "right") => `${side} [hand] [half/side/edge] [of the/my screen]`;

const arranging = (how: ActionOf<"window">["how"], does: string, example: string, ...wordings: string[]): Phrasing => ({
  does,
  examples: [example],
  wordings,
  means: () => ({ kind: "window", how }),
});

const arrangingApp = (how: ActionOf<"window">["how"], examples: string[], ...wordings: string[]): Phrasing => ({
  does: "Minimises, maximises, snaps or moves an app by its name",
  examples,
  wordings,
  means: ({ app }) =>
    soundsLikeApp(app) && !secondThought.test(`${how} ${app}`) ? { kind: "arrange", app, how } : undefined,
});

const snapping = (side: "left" | "right") =>
  arranging(
    `snap-${side}`,
    `Fills the ${side} half of the screen`,
    `snap ${side}`,
    `(snap/dock/tile/pin [${window}]|${move} ${window}|align/position/place/shove/slide/drag the/this window|split screen) [over] [to/on/onto|in/into (?=the * half)] [the] ${half(side)}`,
    `make/have ${window} (fill|take up) the ${side} half/side [of the screen]`,
  );

export const windows: Family = {
  name: "windows",
  phrasings: [
    arranging(
      "minimise",
      "Minimises the window",
      "minimise",
      `minimise [${window}|the/this screen/page] [down] [to the taskbar/dock/tray]`,
      `hide ${window}`,
      `send/put/drop/move/shrink ${window} [down] to/in/on the taskbar/dock`,
      `${iWant} ${window} minimised/minimized`,
      `(get|put|tuck|send) ${window} (out of the way|away)`,
      "move the/this window out of the way|collapse the/this window",
    ),
    arranging(
      "maximise",
      "Maximises the window",
      "maximise this window",
      `maximise/max/enlarge/expand ${window} [to (fill the screen|full screen/size)]|maximise [the/this screen/page]`,
      `(full screen|fullscreen) ${window}`,
      `put/set/switch ${window} in/into/to (fullscreen|full screen) [mode]`,
      "make the/this window bigger/larger",
      `${iWant} ${window} ${asLargeAsItGoes}`,
      `fill the [whole] screen [with ${window}]|[go [to/into]|enter|switch to] (fullscreen|full screen) [mode]`,
    ),
    arranging(
      "restore",
      "Gives the window its earlier size",
      "restore the window",
      `(restore|unmaximise|un maximise) [${window}] [down|size|to [its] normal/original/previous/old size]`,
      `(exit/leave|turn off|(get/come|take ${window}) out of) (fullscreen|full screen) [mode]`,
      "shrink the/this window [back] [down]|make the/this window smaller",
      `put/make/return/shrink/take/bring ${window} [back] [down] [to] [its] normal/original/previous/usual/old size [again]`,
      `put ${window} back [to] (how it was|normal|the way it was)`,
    ),
    arranging(
      "close",
      "Closes the window",
      "close this window",
      `(close/shut/quit/exit [down|out [of]]) ${window} [down]`,
      "(get rid of|kill/dismiss|x out [of]) the/this/that window",
    ),
    {
      does: "Closes a dialog, but never the window beneath it",
      examples: ["close the dialog"],
      wordings: ["(close/dismiss|get rid of) the/this/that (dialog [box]|popup|pop up)"],
      means: () => ({ kind: "dismiss" }),
    },
    snapping("left"),
    snapping("right"),
    arranging(
      "other-screen",
      "Moves the window to the next screen",
      "move it to the other screen",
      `[${move}/chuck/take/drag/bring/switch/swap/flip/flick [${window}] [over] to/on/onto] ${screen}`,
    ),
    arrangingApp(
      "minimise",
      ["minimise Firefox", "snap the editor left"],
      "minimise {app}",
      "hide (?=the * [*] window$) {app}",
      "send/put/drop/move/shrink/tuck {app} [down/away] to/in/into/on the taskbar/dock/tray",
      `${iWant} {app} minimised/minimized`,
    ),
    arrangingApp(
      "maximise",
      [],
      "(maximise|full screen|fullscreen) {app}",
      `${iWant} {app} ${asLargeAsItGoes}`,
      "enlarge/expand/blow/maximise {app} [up] to (fill the [whole] screen|full screen/size)",
    ),
    ...(["left", "right"] as const).map((side) =>
      arrangingApp(
        `snap-${side}`,
        [],
        `snap/dock/tile/pin {app} [over] [to/on/onto/against] [the] ${half(side)}`,
        `(${move}/chuck/shove/place/position|${iWant}) {app} [over/across] to/on/onto/in/into [the] ${half(side)}`,
        `make/have {app} (fill|take [up]) the ${half(side)}`,
        `{app} [over] on/to the ${side} ([hand] side/half) [of the/my screen]`,
      ),
    ),
    arrangingApp("other-screen", [], `move/send {app} [over] to ${screen}`),
  ],
};
