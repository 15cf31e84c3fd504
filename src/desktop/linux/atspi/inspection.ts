import type { Inspection, Role } from "../../../core/screen.ts";
import { namesFileButton, nowhere, tidy } from "../../control-rules.ts";
import { describe, roleOf } from "./controls.ts";
import { readDialog } from "./dialogs.ts";
import type { Frames } from "./frames.ts";
import type { Node } from "./node.ts";
import { areaInView, everywhere } from "./walk.ts";

type Step = Readonly<{ node: Node; role: Role; name: string }>;

export async function inspectNode(
  node: Node,
  ancestors: readonly Node[],
  { window, frame }: Frames,
): Promise<Inspection> {
  const [area, chain] = await Promise.all([
    areaInView(node, ancestors, (ancestors.at(-1) ?? node) === frame ? window.bounds : everywhere),
    Promise.all(
      [node, ...ancestors].map(async (step): Promise<Step> => {
        const [role, name] = await Promise.all([roleOf(step), step.name()]);
        const isDialogFrame = step === frame && role === "group" && window.kind === "dialog";
        return { node: step, role: isDialogFrame ? "dialog" : role, name: tidy(name) };
      }),
    ),
  ]);
  const around = chain.slice(1);
  // A file chooser's buttons are outside its inner part, so the outermost one is the dialog.
  const dialog = chain.findLast(({ role }) => role === "filechooser") ?? chain.find(({ role }) => role === "dialog");
  const [control, web, inDialog] = await Promise.all([
    describe(
      node,
      area ?? nowhere,
      around.some(({ role }) => role === "combobox"),
    ),
    readWeb(chain),
    dialog && readDialog(dialog.node, dialog.name),
  ]);
  const filesRole = (step: Step) => (step === dialog && inDialog?.files ? "filechooser" : step.role);
  return {
    ...control,
    ancestors: around.map((step) => ({ role: filesRole(step), name: step.name })),
    ...web,
    ...inDialog,
  };
}

async function readWeb(chain: readonly Step[]): Promise<Pick<Inspection, "pageUrl" | "linkUrl" | "picksFile">> {
  const page = chain.findLast(({ role }) => role === "document")?.node;
  const [pageUrl, linkUrl, picksFile] = await Promise.all([
    page && addressOf(page),
    targetOf(chain.find(({ role }) => role === "link")?.node),
    page && chain[0] && isFileButton(chain[0]),
  ]);
  return { ...(pageUrl && { pageUrl }), ...(linkUrl && { linkUrl }), ...(picksFile && { picksFile }) };
}

async function addressOf(page: Node): Promise<string | undefined> {
  if (!(await page.offers("Document"))) return undefined;
  const attributes = await page.call<Record<string, string>>("Document", "GetAttributes");
  return attributes?.URI ?? attributes?.DocURL;
}

async function targetOf(link: Node | undefined): Promise<string | undefined> {
  return (await link?.offers("Hyperlink")) ? link?.call<string>("Hyperlink", "GetURI", "i", 0) : undefined;
}

async function isFileButton({ node, role, name }: Step): Promise<boolean> {
  if (role !== "button") return false;
  return (await node.attributes()).tag === "input" && namesFileButton(name);
}
