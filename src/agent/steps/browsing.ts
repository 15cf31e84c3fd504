import type { StepOf } from "../../core/steps.ts";
import { isAddressBar, isForbiddenAddress } from "../../guard/addresses.ts";
import { browsers, isKind } from "../../guard/apps.ts";
import { never } from "../../guard/never.ts";
import { Errand } from "../path/errand.ts";
import { Miss } from "../setbacks.ts";
import type { Screen } from "../task.ts";
import { refusal } from "../view.ts";
import { accessibilityLagMs, waitFor } from "../waiting.ts";
import { carriedOut, replying, type StepResult } from "./result.ts";
import { press, shortcut } from "./shortcuts.ts";

const loadTimeoutMs = 10_000;

/** Opens an address or a search, through the address bar. */
export async function go(
  { view, perform, system }: Screen,
  { kind, text, inNewTab }: StepOf<"go" | "search">,
  signal: AbortSignal,
): Promise<StepResult> {
  if (isForbiddenAddress(text)) throw refusal(never.address);
  const { app } = await view.peek(signal);
  if (!app || !isKind(browsers, app)) await perform({ kind: "open", app: "browser" }, signal);
  const window = await view.front(signal);
  const focused = () => view.focusedControl(window, signal);

  const errand = new Errand({
    text: `${kind === "go" ? "Go to this address" : "Search for this"} in ${inNewTab ? "a new tab of " : ""}${window.app.name}`,
    quote: text,
  });
  if (inNewTab) await perform(shortcut("new-tab", system), signal, errand);
  await perform(shortcut("address-bar", system), signal, errand);
  const isInBar = async () => {
    const control = await focused();
    return !control || (control.editable && isAddressBar({ app: window.app, control }));
  };
  if (!(await waitFor(view, accessibilityLagMs, isInBar, signal)))
    throw new Miss("The address bar did not take the focus.");
  await perform({ kind: "type", text }, signal, errand);
  // The browser may have completed it to some other page of its history.
  await perform(press("delete"), signal, errand);
  const { target } = await perform(press("enter"), signal, errand);
  if (!target.control) return carriedOut;
  return {
    shown: !!(await waitFor(view, loadTimeoutMs, async () => (await focused())?.pageUrl !== undefined, signal)),
  };
}

export async function findWords(
  { view, perform, system }: Screen,
  { text }: StepOf<"find">,
  signal: AbortSignal,
): Promise<StepResult> {
  const window = await view.front(signal);
  const errand = new Errand({ text: `Find this in ${window.app.name}`, quote: text });
  const { target } = await perform(shortcut("find", system), signal, errand);
  // Without a box to find with, the words would land in the document.
  const isInBox = async () => {
    const control = await view.focusedControl(await view.front(signal), signal);
    const isNew =
      control?.ref !== target.control?.ref ||
      control?.role === "searchbox" ||
      /^(find|search)/i.test(control?.name ?? "");
    return control?.editable && !control.multiline && isNew;
  };
  if (!(await waitFor(view, accessibilityLagMs, isInBox, signal)))
    throw new Miss(`${window.app.name} showed me no box to find with.`);
  const typed = await perform({ kind: "type", text }, signal, errand);
  const searched = target.control;
  if (!searched?.multiline || searched.pageUrl) return typed;

  // Some editors go to the words as they are typed, and others only when asked.
  const read = () => view.readText(window, searched.ref, signal);
  const holdsThem = (part = "") => part.toLowerCase().includes(text.toLowerCase());
  const isSelected = async () => {
    const field = await read();
    return holdsThem(field?.text.slice(field.selection.start, field.selection.end));
  };
  if (!holdsThem((await read())?.text)) return { ...replying(`“${text}” is not in this document.`), acted: true };
  if (await waitFor(view, 300, isSelected, signal)) return typed;
  return perform(shortcut("find-next", system), signal, errand);
}
