import { call, finish } from "../../tests/model/server.ts";
import { field, formPage, posted } from "./forms.ts";

const open = (name: string) => call("open", { name });
const type = (text: string) => call("type", { text });
const save = call("keys", { keys: "ctrl+s" });

async function openNotes(place, text: string) {
  await place.write("notes.txt", text);
  await place.start(["mousepad", place.path("notes.txt")]);
}

export const twoAppTasks = [
  {
    name: "two-apps/page-to-editor",
    request: "The order number on this page belongs in my empty Mousepad file. Put just the number there, and save.",
    async setUp(place) {
      await openNotes(place, "");
      place.site.pages.set("/order", '<html lang="en"><title>Order</title><h1>Your order</h1><p>Order number: 73914');
      await place.browse("Chromium", "/order");
    },
    isDone: async (place) => (await place.read("notes.txt")) === "73914",
    script: [call("look"), ({ find }) => [open("Mousepad"), type(find(/number: (\d+)/)), save, finish("73914")]],
  },
  {
    name: "two-apps/editor-to-page",
    request: "Redeem the voucher from this note on the page that is open in Chromium.",
    async setUp(place) {
      place.site.pages.set("/voucher", formPage("Voucher", field("Voucher code", "code"), "Redeem"));
      await place.browse("Chromium", "/voucher");
      await openNotes(place, "Voucher: KX42");
    },
    isDone: posted({ code: "KX42" }),
    script: [
      [call("look"), open("Chromium")],
      ({ id, find }) => [
        call("type", { target: id("Voucher code"), text: find(/Voucher: (\w+)/) }),
        call("click", { target: id("Redeem") }),
        finish("Thank you"),
      ],
    ],
  },
  {
    name: "two-apps/calculator-to-editor",
    request: "Work out 365 times 24 on this calculator. Just the result goes in my empty Mousepad file. Save it.",
    async setUp(place) {
      await openNotes(place, "");
      await place.start(["galculator"]);
    },
    isDone: async (place) => (await place.read("notes.txt")) === "8760",
    script: [type("365*24="), ({ find }) => [open("Mousepad"), type(find(/= "(\d+)"/)), save, finish("8760")]],
  },
];
