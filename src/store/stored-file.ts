import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { writeFile } from "atomically";
import { closest } from "fastest-levenshtein";
import { findNodeAtLocation, type ParseError, parse, parseTree } from "jsonc-parser";
import { lock } from "proper-lockfile";
import * as z from "zod";
import { messageOf, PlainError } from "../core/errors.ts";

const formatVersion = 1;
const versioned = z.looseObject({ version: z.int().min(1).default(formatVersion) });

/** A versioned JSON file of the user's: private, replaced atomically, and never overwritten while it is broken. */
export class StoredFile<Schema extends z.ZodObject> {
  readonly path: string;
  private readonly schema: Schema;
  /** The dotted keys to suggest for a misspelt one. */
  private readonly knownKeys: readonly string[];

  constructor(path: string, schema: Schema, knownKeys: readonly string[] = Object.keys(schema.shape)) {
    this.path = path;
    this.schema = schema;
    this.knownKeys = knownKeys;
  }

  async read(): Promise<z.output<Schema>> {
    return this.schema.parse(await this.readAsWritten());
  }

  /** `change` gets the contents without defaults, so that only what the user chose is stored. */
  async update(change: (contents: z.input<Schema>) => z.input<Schema>): Promise<void> {
    await mkdir(dirname(this.path), { recursive: true, mode: 0o700 });
    // A writer that was killed leaves its lock behind, so wait for longer than a lock takes to go stale.
    const retries = { retries: 200, minTimeout: 10, maxTimeout: 100, randomize: true };
    const unlock = await lock(this.path, { realpath: false, stale: 5000, retries });
    try {
      const contents = change(await this.readAsWritten());
      this.schema.parse(contents);
      await writeFile(this.path, `${JSON.stringify({ version: formatVersion, ...contents }, null, 2)}\n`, {
        mode: 0o600,
      });
    } finally {
      await unlock();
    }
  }

  private async readAsWritten(): Promise<z.input<Schema>> {
    const text = await this.readText();
    const broken = (offset: number, problem: string) =>
      new PlainError(
        `${this.path}, line ${text.slice(0, offset).split("\n").length}: ${problem} Correct or delete the file.`,
      );

    const errors: ParseError[] = [];
    const json: unknown = parse(text, errors, { disallowComments: true, allowEmptyContent: true }) ?? {};
    if (errors[0]) throw broken(errors[0].offset, "this is not valid JSON.");
    const header = versioned.safeParse(json);
    if (!header.success) throw broken(0, "expected an object with a whole version number.");
    const { version, ...contents } = header.data;
    if (version > formatVersion) {
      throw new PlainError(`${this.path} was written by a newer version of Sayso. Update Sayso to use it.`);
    }

    const [issue] = this.schema.safeParse(contents).error?.issues ?? [];
    if (!issue) return contents as z.input<Schema>;
    const unknown = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
    const location = [...issue.path, ...unknown].filter((part) => typeof part !== "symbol");
    const key = location.join(".");
    const tree = parseTree(text);
    const offset = (tree && findNodeAtLocation(tree, location)?.offset) ?? 0;
    throw broken(offset, unknown.length > 0 ? unknownKey(key, this.knownKeys) : `${key}: ${issue.message}.`);
  }

  private async readText(): Promise<string> {
    try {
      return new TextDecoder("utf-8", { fatal: true }).decode(await readFile(this.path));
    } catch (cause) {
      const { code } = cause as NodeJS.ErrnoException;
      if (code === "ENOENT") return "";
      const problem = code === "ERR_ENCODING_INVALID_ENCODED_DATA" ? "Save it as UTF-8." : messageOf(cause);
      throw new PlainError(`${this.path} cannot be read. ${problem}`, { cause });
    }
  }
}

export const unknownKey = (key: string, knownKeys: readonly string[]): string =>
  `"${key}" is not a known key. The nearest is "${closest(key, knownKeys)}".`;
