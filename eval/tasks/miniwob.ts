import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cached } from "../../tests/desk/cache.ts";
import { until } from "../../tests/desk/processes.ts";
import { call } from "../../tests/model/server.ts";

// MiniWoB++ is by Liu, Guu, Pasupat, Shi and Liang, kept by the Farama Foundation under the MIT licence.
const folder = cached("miniwob");
const pages = join(folder, "miniwob/html");
const wheel = {
  file: join(folder, "miniwob-1.1.0-py3-none-any.whl"),
  sha256: "297006e84219d56ad037e843527ed773a4a82509dc43b6031ec4a3ad3e3e61d9",
};

export function fetchMiniwob() {
  if (existsSync(pages)) return;
  const python = (...args: string[]) => execFileSync("python3", ["-m", ...args], { stdio: "inherit" });
  python("pip", "download", "--quiet", "--no-deps", "--only-binary=:all:", "--dest", folder, "miniwob==1.1.0");
  if (createHash("sha256").update(readFileSync(wheel.file)).digest("hex") !== wheel.sha256)
    throw new Error(`${wheel.file} is not the expected file.`);
  python("zipfile", "--extract", wheel.file, folder);
}

/** One seeded episode with no time limit. The score is posted, and hidden from the model. */
const episode = `<style>#reward-display, #click-canvas { display: none }</style><script>
  const post = (values) => fetch("/", { method: "POST", body: new URLSearchParams(values) });
  addEventListener("load", () => setTimeout(() => {
    const { endEpisode } = core;
    core.endEpisode = (reward) => (post({ reward }), endEpisode(reward));
    core.EPISODE_MAX_TIME = 1e9;
    Math.seedrandom("sayso");
    core.startEpisodeReal();
    post({ instruction: core.getUtterance() });
  }));
</script>`;

const click = (target: string) => call("click", { target });
const type = (target: string, text) => call("type", { target, text: String(text) });
const submit = click("Submit");
const quotedWords = /^Do this.*?"(.*?)"/;
const textbox = /^textbox: (e\d+)(?=$|, )/;
const answering =
  (answerOf) =>
  ({ find }) => [type(find(textbox), answerOf(find)), submit];

/** Each task, with how a script solves it from the instruction and the list. */
const solutions = {
  "click-test": () => click("Click Me!"),
  "click-test-2": ({ find }) => click(find(/button (ONE|TWO)/)),
  "click-button": ({ find, id }) => click(id(find(quotedWords))),
  "click-button-sequence": () => [click("ONE"), click("TWO")],
  "click-link": ({ find }) => click(find(quotedWords)),
  "click-checkboxes": ({ find, id }) => [
    ...find(/Select (.*?) and click/)
      .split(", ")
      .filter((name) => name !== "nothing")
      .map(id)
      .map(click),
    submit,
  ],
  "click-option": ({ find, id }) => [click(id(find(/Select (\w+) and/))), submit],
  "click-dialog": ({ id }) => click(id("Close")),
  "click-dialog-2": ({ find, id }) => click(id(find(quotedWords).replace(/^x$/, "Close"))),
  "click-tab": ({ find, id }) => click(id(find(/Click on (Tab #\d)/))),
  // The first wait ends as the section starts to open, and the second outlasts its animation.
  "click-collapsible": ({ find, id }) => [
    click(find(/"(Section #\d+)"/)),
    call("wait"),
    call("wait"),
    click(id("Submit")),
  ],
  "choose-list": ({ find }) => [
    call("choose", { target: find(/^combobox: (e\d+)/), item: find(/Select (.*?) from/) }),
    submit,
  ],
  "enter-text": answering((find) => find(quotedWords)),
  "enter-text-dynamic": answering((find) => find(quotedWords)),
  "enter-text-2": answering((find) =>
    find(quotedWords)[find(/all (\w+) case/) === "upper" ? "toUpperCase" : "toLowerCase"](),
  ),
  "focus-text": ({ find }) => click(find(textbox)),
  "focus-text-2": ({ find }) => click(find(/^textbox: (e\d+, .*)/).split(", ")[find(/the (\d)\w\w input/) - 1]),
  "read-table": answering((find) => find(new RegExp(`"${find(/value of (.*?) into/)}", (?:e\\d+ )?"(.*?)"`))),
  "simple-arithmetic": answering((find) => {
    const [a, operator, b] = find(/"(\d+ . \d+) =/).split(" ");
    return { "+": +a + +b, "-": a - b, x: a * b }[operator];
  }),
  "copy-paste": ({ find }) => [
    type(find(/^textbox: e\d+ = .*, (e\d+)$/), JSON.parse(find(/^textbox: e\d+ = (".*"), e/))),
    submit,
  ],
  "find-word": answering(
    (find) =>
      find(/^text: .*, "(.{40,})"$/)
        .replaceAll(".", "")
        .split(" ")[find(/the (\d+)\w\w word/) - 1],
  ),
};

export const miniwobTasks = Object.entries(solutions).map(([name, solve]) => ({
  name: `miniwob/${name}`,
  async setUp(place) {
    const path = `/wob/miniwob/${name}.html`;
    place.site.folders.set("wob", pages);
    place.site.pages.set(path, readFileSync(join(pages, `miniwob/${name}.html`), "utf8") + episode);
    await place.browse("Chromium", path);
    await until(
      "the episode",
      async () => place.site.posts[0] && !(await place.controls()).some((each) => each.name === "START"),
    );
  },
  request: (place) => `Do this on the page: ${place.site.posts[0].instruction}`,
  isDone: (place) => place.site.posts[1]?.reward === "1",
  // These pages show nothing that tells success from failure, so there is no evidence to name.
  script: [
    call("look"),
    (prompt) => [solve(prompt), call("finish", { summary: "I followed the instruction." })].flat(),
  ],
}));
