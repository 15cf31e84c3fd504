/** Fetches from a server that the person chose. A redirect could take the key or the screen elsewhere, so none is followed. */
export const fetchFrom = (url: string | URL | Request, key: string | undefined, init: RequestInit): Promise<Response> =>
  fetch(url, {
    ...init,
    redirect: "manual",
    headers: {
      ...(typeof init.body === "string" && { "content-type": "application/json" }),
      ...(key && { authorization: `Bearer ${key}` }),
    },
  });

export const hostOf = (address: string): string => new URL(address).host;

/** A server's own words, fit to end a spoken sentence. Some servers repeat the key in them. */
export function quoted(words: string, key?: string): string {
  const text = (key ? words.replaceAll(key, "your key") : words).replace(/\s+/g, " ").trim();
  return `“${text.length > 200 ? `${text.slice(0, 200)}…` : text}”`;
}
