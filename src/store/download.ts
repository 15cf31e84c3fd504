import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, rename, rm, stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { lock } from "proper-lockfile";
import { EnvHttpProxyAgent, fetch } from "undici";
import { messageOf, PlainError } from "../core/errors.ts";
import { shrink } from "./shrink.ts";

type Pinned = Readonly<{ file: string; bytes: number; sha256: string }>;

/** With `shrunk`, only that smaller copy of the file is kept. */
export type Download = Pinned & Readonly<{ url: string; shrunk?: Pinned }>;

export const keptOf = (wanted: Download): Pinned => wanted.shrunk ?? wanted;

const attempts = 3;
const stallMs = 30_000;

export const sizeOf = async (file: string): Promise<number> => (await stat(file).catch(() => undefined))?.size ?? 0;

/** Makes sure that the file to be kept holds exactly the expected bytes. It gets its name only once they are verified. */
export async function download(wanted: Download, onBytes: (held: number) => void, signal: AbortSignal): Promise<void> {
  const kept = keptOf(wanted);
  if (await isIntact(kept.file, kept)) return;
  try {
    await mkdir(dirname(wanted.file), { recursive: true });
    // Another Sayso may be fetching the same file.
    const release = await lock(wanted.file, {
      realpath: false,
      retries: { retries: 3600, factor: 1, minTimeout: 500 },
    });
    try {
      if (wanted.shrunk && (await isIntact(kept.file, kept))) return;
      if (!(await isIntact(wanted.file, wanted))) await fetchVerified(wanted, onBytes, signal);
      if (wanted.shrunk) await replaceByShrunk(wanted.file, wanted.shrunk, signal);
    } finally {
      await release();
    }
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof PlainError ? error : new PlainError(explain(error, wanted), { cause: error });
  }
}

async function fetchVerified(wanted: Download, onBytes: (held: number) => void, signal: AbortSignal): Promise<void> {
  const part = `${wanted.file}.part`;
  for (let attempt = 1; ; attempt++) {
    const held = await sizeOf(part);
    try {
      if (held < wanted.bytes) await fetchRest(wanted, part, held, onBytes, signal);
    } catch (error) {
      const madeProgress = (await sizeOf(part)) > held;
      if (error instanceof PlainError || signal.aborted || !madeProgress || attempt >= attempts) throw error;
      continue;
    }
    if (await isIntact(part, wanted)) return rename(part, wanted.file);
    await rm(part);
    // What was held from before may have been the bad part, so one whole download is still worth trying.
    if (held === 0) throw wrongFile(wanted);
  }
}

async function replaceByShrunk(source: string, shrunk: Pinned, signal: AbortSignal): Promise<void> {
  const part = `${shrunk.file}.part`;
  await shrink(source, part, signal);
  if (!(await isIntact(part, shrunk))) throw new PlainError(`${part} came out wrong; run "sayso models pull" again.`);
  await rename(part, shrunk.file);
  await rm(source);
}

async function fetchRest(
  wanted: Download,
  part: string,
  held: number,
  onBytes: (held: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: stallMs, bodyTimeout: stallMs });
  try {
    const headers = { "accept-encoding": "identity", ...(held > 0 && { range: `bytes=${held}-` }) };
    const response = await fetch(wanted.url, { dispatcher, headers, signal });
    if (!response.ok || !response.body) {
      throw new PlainError(
        `${hostOf(wanted)} answered ${response.status} for ${basename(wanted.file)}; try again later, or set HF_ENDPOINT to a mirror.`,
      );
    }
    if (response.headers.get("content-type")?.includes("text/html")) throw wrongFile(wanted);
    const resumed = response.status === 206;
    let bytes = resumed ? held : 0;
    await pipeline(
      response.body,
      async function* (chunks: AsyncIterable<Uint8Array>) {
        for await (const chunk of chunks) {
          bytes += chunk.length;
          if (bytes > wanted.bytes) throw wrongFile(wanted);
          yield chunk;
          onBytes(bytes);
        }
      },
      createWriteStream(part, { flags: resumed ? "a" : "w" }),
    );
  } finally {
    await dispatcher.destroy();
  }
}

async function isIntact(file: string, { bytes, sha256 }: Pinned): Promise<boolean> {
  if ((await sizeOf(file)) !== bytes) return false;
  const hash = createHash("sha256");
  await pipeline(createReadStream(file, { highWaterMark: 1 << 20 }), hash);
  return hash.digest("hex") === sha256;
}

const hostOf = ({ url }: Download): string => (URL.canParse(url) ? new URL(url).host : url);

const wrongFile = (wanted: Download) =>
  new PlainError(
    `${hostOf(wanted)} sent something other than ${basename(wanted.file)}; sign in to your network or check your proxy, then run "sayso models pull" again.`,
  );

function explain(error: unknown, wanted: Download): string {
  const cause = error instanceof Error && error.cause ? error.cause : error;
  const code = cause instanceof Error && "code" in cause ? String(cause.code) : "";
  const folder = dirname(wanted.file);
  if (/ENOSPC|EDQUOT/.test(code))
    return `The disk that holds ${folder} is full; free some space, or set SAYSO_MODELS to another folder.`;
  if (/EACCES|EPERM|EROFS|ENOTDIR|EEXIST/.test(code))
    return `Sayso cannot write to ${folder}; set SAYSO_MODELS to a folder of your own.`;
  if (/CERT|SIGNATURE/.test(code)) {
    return `The certificate of ${hostOf(wanted)} is not trusted; if your network has its own authority, name its file in NODE_EXTRA_CA_CERTS.`;
  }
  return `The download from ${hostOf(wanted)} failed (${messageOf(cause) || code}); check your connection or HTTPS_PROXY, then run "sayso models pull" to resume.`;
}
