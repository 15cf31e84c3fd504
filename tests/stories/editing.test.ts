import { expect } from "vitest";
import { autonomously, doAll, story } from "./story.ts";

const letter = "Dear Ada,\n\nThe kettle came today. It is nice but loud.\nBest regards";

story.for([
  ["select from kettle to nice", "clear the selection", "type !", letter.replace("nice", "nice!")],
  ["select from the to today", "type It came", letter.replace("The kettle came today", "It came")],
  ["select from Dear to kettle", "type It", "It came today. It is nice but loud.\nBest regards"],
  ["go after today", "delete to the end of the line", "Dear Ada,\n\nThe kettle came today\nBest regards"],
  ["go before loud", "delete to the start of the sentence", letter.replace("It is nice but ", "")],
  ["go after Ada", "delete the rest of the document", "Dear Ada"],
  ["go to line two", "type Hello", letter.replace("\n\n", "\nHello\n")],
  ["select line 4", "type Yours", letter.replace("Best regards", "Yours")],
  ["go back three words", "type too ", letter.replace("loud", "too loud")],
  ["go before kettle", "go to the next word", "type never ", letter.replace("came", "never came")],
  ["go after kettle", "go to the end of the sentence", "type  Hooray!", letter.replace("today.", "today. Hooray!")],
  ["insert blue before kettle", "type , Bo", `${letter.replace("kettle", "blue kettle")}, Bo`],
  ["insert a comma before but", "insert very after is", letter.replace("nice but", "very nice, but")],
  ["start dictation", "insert dearest after Dear", "stop dictation", letter.replace("Dear", "Dear dearest")],
  ["replace but with and", "replace the with a", letter.replace("but", "and").replace("The", "A")],
  ["delete the comma", "replace the full stop with a question mark", letter.replace(",", "").replace("loud.", "loud?")],
  ["delete nice but", "capitalise kettle", letter.replace("nice but ", "").replace("kettle", "Kettle")],
  ["start dictation", "delete today", "delete nothing", letter.replace(" today", "").concat(" delete nothing")],
  ["replace kettle with 2 new pots", "undo", letter],
  ["uppercase the word loud", "insert very before nice", "undo", letter.replace("loud", "LOUD")],
  ["start dictation", "delete the kettle", `${letter} delete the kettle`],
  ["new paragraph", "type Bo", "move up", "type -", `${letter}\n-\nBo`],
])("%s · %s", async (row, { sayso, editor }) => {
  await doAll(sayso, [`type ${letter}`, ...row.slice(0, -1)], autonomously);
  await expect.poll(editor.text).toBe(row.at(-1));
});

story("a part of the text is read aloud, and one that is not there is named", async ({ sayso, editor: _ }) => {
  await doAll(sayso, [`type ${letter}`, "go after loud"], autonomously);
  const replies = [];
  for (const request of ["read this sentence", "read line one", "go to line 5", "select from loud to Dear"])
    replies.push((await sayso.do(request)).summary);
  expect(replies).toEqual([
    "It is nice but loud.",
    "Dear Ada,",
    expect.stringContaining("This field has no line 5."),
    expect.stringContaining("I can't find “loud” and then “Dear” in this field."),
  ]);
});

story("text is made bold on one card, but only where it can be", async ({ sayso, editor, openPage }) => {
  await doAll(sayso, ["type plain"]);
  expect((await sayso.do("italicise that")).summary).toContain("plain");
  expect(await editor.text()).toBe("plain");

  const page = await openPage(`<button>Bold (Ctrl+B)</button><button>Underline</button>
    <div id="mail" contenteditable role="textbox" aria-multiline="true" aria-label="Mail">&nbsp;</div>`);
  await doAll(sayso, ["fill Mail with one two three"]);
  expect((await sayso.do("bold the word two")).cards).toMatchObject([{ text: expect.stringMatching(/bold.+two$/s) }]);
  await doAll(sayso, ["start dictation", "four", "underline the word one", "stop dictation"]);
  await expect.poll(() => page.evaluate("mail.innerHTML")).toMatch(/^<u>one<\/u> <b>two<\/b> three( |&nbsp;)four$/);
});

story("“find next” goes on from the last place that was found", async ({ sayso, editor }) => {
  const finding = ["go to the start of the document", "find tea", "find next", "find next", "find previous"];
  await doAll(sayso, ["type tea 1, tea 2, tea 3", ...finding, "close the search bar", "type milk"], autonomously);
  await expect.poll(editor.text).toBe("tea 1, milk 2, tea 3");
  expect((await sayso.do("find coffee")).summary).toBe("“coffee” is not in this document.");
});
