import { PlainError } from "../../core/errors.ts";
import type { FieldText, TextRange } from "../../core/screen.ts";
import type { Element, Facts, Tree } from "../native/element.ts";
import { Com, guid, joinCom } from "./com.ts";
import { propertyIds, win } from "./constants.ts";
import { charactersUpTo, factsOf, type Properties, withPlainBreaks } from "./facts.ts";
import { user32 } from "./user32.ts";

const { TextPatternRangeEndpoint_Start: start, TextPatternRangeEndpoint_End: end } = win;
/** A value is left out, so that a password's is never fetched with the rest. */
const cached = Object.entries(propertyIds).filter(([name]) => name !== "ValueValue");

function needed(object: Com | undefined): Com {
  if (!object) throw new PlainError("I can't reach Windows' UI Automation. Restart the computer, then try again.");
  return object;
}

/** UI Automation, asked for all of an element's properties in one trip to the app. */
export function openAutomation(): Tree {
  joinCom(win.COINIT_MULTITHREADED);
  const automation = needed(Com.create("CLSID_CUIAutomation8", "IID_IUIAutomation"));
  const walker = needed(automation.object("IUIAutomation.get_RawViewWalker"));
  const request = needed(automation.object("IUIAutomation.CreateCacheRequest"));
  const anything = needed(automation.object("IUIAutomation.CreateTrueCondition"));
  const no = { vt: win.VT_BOOL, llVal: 0, pRecInfo: 0 };
  const onScreen = needed(automation.object("IUIAutomation.CreatePropertyCondition", propertyIds.IsOffscreen, no));
  request.call("IUIAutomationCacheRequest.put_TreeFilter", anything);
  for (const [, id] of cached) request.call("IUIAutomationCacheRequest.AddProperty", id);

  class Automated implements Element {
    readonly ref: string;
    readonly facts: Facts;

    private readonly com: Com;

    constructor(com: Com) {
      this.com = com;
      const properties: Properties = Object.fromEntries(
        cached.map(([name, id]) => [name, com.variant("IUIAutomationElement.GetCachedPropertyValue", id)]),
      );
      const handle = Number(properties.NativeWindowHandle ?? 0);
      const isWindow = handle !== 0 && user32.GetAncestor(handle, win.GA_ROOT) === handle;
      this.ref = String(properties.RuntimeId);
      this.facts = factsOf({ ...properties, isWindow, style: handle && user32.GetWindowLongW(handle, win.GWL_STYLE) });
    }

    refreshed = () => wrap(this.com.object("IUIAutomationElement.BuildUpdatedCache", request));
    parent = () => wrap(walker.object("IUIAutomationTreeWalker.GetParentElementBuildCache", this.com, request));

    children(inView: boolean): Element[] {
      const condition = inView ? onScreen : anything;
      const found = this.com.object(
        "IUIAutomationElement.FindAllBuildCache",
        win.TreeScope_Children,
        condition,
        request,
      );
      const length = found?.integer("IUIAutomationElementArray.get_Length") ?? 0;
      return Array.from({ length }, (_, index) => found?.object("IUIAutomationElementArray.GetElement", index)).flatMap(
        (child) => wrap(child) ?? [],
      );
    }

    value(): string | undefined {
      const value = this.com.variant("IUIAutomationElement.GetCurrentPropertyValue", propertyIds.ValueValue);
      return typeof value === "string" ? withPlainBreaks(value) : undefined;
    }

    field(): FieldText | undefined {
      const pattern = this.#textPattern();
      const text = pattern ? textOf(wholeRange(pattern)) : this.value();
      if (text === undefined) return undefined;
      const selected = pattern && selectedRange(pattern);
      const lengthUpTo = (endpoint: number) => {
        const before = selected && wholeRange(pattern);
        before?.call("IUIAutomationTextRange.MoveEndpointByRange", end, selected, endpoint);
        return before ? textOf(before).length : text.length;
      };
      return { text, selection: { start: lengthUpTo(start), end: lengthUpTo(end) } };
    }

    selectedText(): string {
      const pattern = this.#textPattern();
      return textOf(pattern && selectedRange(pattern));
    }

    select(range: TextRange): boolean {
      const pattern = this.#textPattern();
      if (!pattern) return false;
      const [before, selection] = [range.start, range.end].map((offset) =>
        firstCharacters(
          pattern,
          charactersUpTo(offset, (count) => textOf(firstCharacters(pattern, count)).length),
        ),
      );
      if (!before || !selection?.call("IUIAutomationTextRange.MoveEndpointByRange", start, before, end)) return false;
      return selection.call("IUIAutomationTextRange.Select");
    }

    #textPattern(): Com | undefined {
      const interfaceId = guid("IID_IUIAutomationTextPattern");
      return this.com.object("IUIAutomationElement.GetCurrentPatternAs", win.UIA_TextPatternId, interfaceId);
    }
  }

  const wrap = (com: Com | undefined): Element | undefined => com && new Automated(com);
  return {
    rootsOf(window, popups) {
      const [own, ...menus] = [window, ...popups].map(({ id }) =>
        wrap(automation.object("IUIAutomation.ElementFromHandleBuildCache", id, request)),
      );
      return own ? [own, ...menus.filter((menu) => menu !== undefined)] : [];
    },
    // Asked of a window in the background, this would reach into another app.
    focused: ({ focused }) =>
      focused ? wrap(automation.object("IUIAutomation.GetFocusedElementBuildCache", request)) : undefined,
    at: (_, { x, y }) =>
      wrap(
        automation.object("IUIAutomation.ElementFromPointBuildCache", { x: Math.round(x), y: Math.round(y) }, request),
      ),
  };
}

const wholeRange = (pattern: Com) => pattern.object("IUIAutomationTextPattern.get_DocumentRange");
const selectedRange = (pattern: Com) =>
  pattern.object("IUIAutomationTextPattern.GetSelection")?.object("IUIAutomationTextRangeArray.GetElement", 0);
const textOf = (range: Com | undefined) =>
  withPlainBreaks(range?.string("BSTR", "IUIAutomationTextRange.GetText", -1) ?? "");

function firstCharacters(pattern: Com, count: number): Com | undefined {
  const range = wholeRange(pattern);
  range?.call("IUIAutomationTextRange.MoveEndpointByRange", end, range, start);
  range?.integer("IUIAutomationTextRange.MoveEndpointByUnit", end, win.TextUnit_Character, count);
  return range;
}
