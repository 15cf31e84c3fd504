import { isDeepStrictEqual } from "node:util";
import { call, finish } from "../../tests/model/server.ts";

export const field = (label: string, name: string, value = "") =>
  `<p><label>${label} <input name="${name}" value="${value}"></label>`;
const choice = (type: string, name: string, label: string, more = "") =>
  `<p><label><input type="${type}" name="${name}" value="${label}" ${more}> ${label}</label>`;

export const formPage = (title: string, fields: string, button: string) =>
  `<!doctype html><html lang="en"><title>${title}</title><h1>${title}</h1>
   <form method="post" autocomplete="off">${fields}<p><button>${button}</button></form>`;

/** Done when the site got exactly this, once. */
export const posted = (values) => (place) => isDeepStrictEqual(place.site.posts, [values]);

const click = (target: string) => call("click", { target });
const thanked = finish("Thank you");

const forms = [
  {
    name: "contact",
    request: "Register me on this page as Ada Lovelace from London.",
    page: formPage("New member", field("Full name", "name") + field("City", "city"), "Register"),
    values: { name: "Ada Lovelace", city: "London" },
    act: (id) => [
      call("type", { target: id("Full name"), text: "Ada Lovelace" }),
      call("type", { target: id("City"), text: "London" }),
      click(id("Register")),
    ],
  },
  {
    name: "pizza",
    request: "Order me a large pizza with olives and nothing else on it.",
    page: formPage(
      "Pizza",
      `<p><label>Size <select name="size"><option>Small<option>Medium<option>Large</select></label>
       ${choice("checkbox", "a", "Ham", "checked")}${choice("checkbox", "b", "Olives")}`,
      "Place order",
    ),
    values: { size: "Large", b: "Olives" },
    act: (id) => [
      call("choose", { target: id("Size"), item: "Large" }),
      ...["Ham", "Olives", "Place order"].map((name) => click(id(name))),
    ],
  },
  {
    name: "correct",
    request: "My postcode here is wrong. It should be 10115. Save that.",
    page: formPage("Address", field("Street", "street", "5 Mill Lane") + field("Postcode", "code", "99999"), "Save"),
    values: { street: "5 Mill Lane", code: "10115" },
    act: (id) => [call("type", { target: id("Postcode"), text: "10115" }), click(id("Save"))],
  },
  {
    name: "far-down",
    request: "At the end of this page, vote for Tuesday.",
    page: formPage(
      "Poll",
      `<div style="height: 900px">The poll is below.</div>${["Monday", "Tuesday"].map((day) => choice("radio", "day", day)).join("")}`,
      "Vote",
    ),
    values: { day: "Tuesday" },
    act: () => [call("scroll", { direction: "down" }), click("Tuesday"), click("Vote")],
  },
];

export const formTasks = ["Chromium", "Firefox"].flatMap((browser) =>
  forms.map(({ name, request, page, values, act }) => ({
    name: `${browser.toLowerCase()}/${name}`,
    request,
    setUp(place) {
      place.site.pages.set("/form", page);
      return place.browse(browser, "/form");
    },
    isDone: posted(values),
    script: [call("look"), ({ id }) => [...act(id), thanked]],
  })),
);
