import { browsers, isKind } from "./apps.ts";
import type { Place } from "./situation.ts";

/** The scheme as a browser reads it, which skips leading spaces and any tab or line break. */
export function schemeOf(address: string): string | undefined {
  const cleaned = address.replace(/[\p{Cc}\p{Cf}]/gu, "").trimStart();
  if (/^([/~\\]|[a-z]:[\\/])/i.test(cleaned)) return "file";
  const [, scheme, rest = ""] = /^([a-z][a-z\d+.-]{0,40}):(.{0,8})/i.exec(cleaned) ?? [];
  const isPort = /^\d{1,5}([/?#]|$)/.test(rest);
  if (!scheme || (isPort && !knownSchemes.test(scheme))) return undefined;
  // "site:example.org" and "note: milk" are searches.
  return knownSchemes.test(scheme) || (/^\S/.test(rest) && !searchOperators.test(scheme))
    ? scheme.toLowerCase()
    : undefined;
}

const knownSchemes = /^(javascript|data|file|blob|about|view-source|chrome|edge|mailto|tel|sms|ftp)$/i;
const searchOperators = /^(site|filetype|intitle|inurl|define|from|to|before|after)$/i;

export const isForbiddenAddress = (address: string): boolean => !/^https?$/.test(schemeOf(address) ?? "https");

/** Pages use these links as plain buttons, and to move within themselves. */
export const leadsNowhere = (linkUrl: string, pageUrl = ""): boolean =>
  /^javascript:(void\(?0\)?)?;?$/i.test(linkUrl.replace(/\s/g, "")) || linkUrl.split("#")[0] === pageUrl.split("#")[0];

const address =
  /^(?:[a-z]+:\/\/.+|(?:[^/]*@)?(?:[\p{L}\d-]+[.。])+(?:\p{L}{2,}|\d+)\.?(?::\d+)?(?:[/?#].*)?|localhost\b.*|\[[\da-f:]+\].*)$/iu;
const fileName = /^[^/@]+\.(txt|md|pdf|docx?|xlsx?|pptx?|odt|ods|csv|json|html?|png|jpe?g|gif|svg|mp[34])$/i;
const bare = (text: string) =>
  text
    .toLowerCase()
    .replace(/^[("'<]+/, "")
    .replace(/^(https?:\/\/)?(www\.)?/, "")
    .replace(/[.,;!?)"'>/]{1,9}$/, "");

/**
 * Whether the text holds an address that the person did not say, whole. In an address bar every word with a dot counts;
 * elsewhere, file names and numbers do not.
 */
export function hasUnsaidAddress(text: string, said: readonly string[], inAddressBar: boolean): boolean {
  const saidWords = new Set(said.flatMap((request) => request.replaceAll(/ dot /gi, ".").split(/\s+/).map(bare)));
  return text.split(/\s+/).some((word) => {
    const candidate = bare(word);
    const isAddress = word.includes("://") || address.test(candidate);
    const isExempt = !inAddressBar && !word.includes("://") && (fileName.test(candidate) || /^[\d.]+$/.test(candidate));
    return isAddress && !isExempt && !saidWords.has(candidate);
  });
}

/** A field of the browser itself, and not of a page or a dialog. */
export const isAddressBar = ({ app, window, control }: Place): boolean =>
  isKind(browsers, app) && window?.kind !== "dialog" && !control?.pageUrl && !/^find\b/i.test(control?.name ?? "");

/** Names what is read at a place: the site in a browser, else the app. The browser's own pages hold nothing private. */
export function sourceOf({ app, control }: Place): string | undefined {
  if (!isKind(browsers, app)) return app.id;
  const { pageUrl = "" } = control ?? {};
  if (/^https?:/.test(pageUrl) && URL.canParse(pageUrl)) return new URL(pageUrl).origin;
  return pageUrl && !/^(about:(blank|home|newtab)|\w+(-untrusted)?:\/\/new-?tab)/.test(pageUrl) ? pageUrl : undefined;
}
