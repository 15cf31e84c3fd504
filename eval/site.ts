import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { serve } from "../tests/model/server.ts";

const types = { ".css": "text/css", ".js": "text/javascript", ".png": "image/png", ".svg": "image/svg+xml" };
const thanks = "<title>Received</title><h1>Thank you. We have your answer.</h1>";

/**
 * The only site that the desk's browsers can reach: it is their proxy too, and passes nothing on. It keeps what is
 * posted to it.
 */
export async function startSite() {
  const pages = new Map<string, string>();
  const folders = new Map<string, string>();
  const posts = [];
  const server = await serve(async ({ url, method, body }, response) => {
    const { origin, pathname } = new URL(url, server.origin);
    const send = (content) => {
      const type = types[extname(pathname)] ?? "text/html; charset=utf-8";
      response.writeHead(content ? 200 : 404, { "content-type": type, "cache-control": "no-store" }).end(content);
    };
    if (origin !== server.origin) return send(undefined);
    if (method === "POST") {
      posts.push(Object.fromEntries(new URLSearchParams(String(body))));
      return send(thanks);
    }
    const [, first, ...rest] = pathname.split("/");
    const file = folders.has(first) ? join(folders.get(first), ...rest) : undefined;
    send(pages.get(pathname) ?? (file && (await readFile(file).catch(() => undefined))));
  });
  return { ...server, pages, folders, posts };
}
