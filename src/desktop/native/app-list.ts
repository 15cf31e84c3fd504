import type { App, InstalledApp } from "../../core/screen.ts";
import { uninstalled } from "../faults.ts";

const freshForMs = 60_000;

/** The system's list of apps. It is slow to read, so once it is old it is still used while the new one is fetched. */
export class AppList<Entry extends InstalledApp> {
  #entries: Promise<Entry[]> | undefined;
  #readAt = 0;
  private readonly read: () => Promise<Entry[]>;

  constructor(read: () => Promise<Entry[]>) {
    this.read = read;
  }

  async installed(): Promise<InstalledApp[]> {
    return (await this.#all()).map(({ id, name, categories, otherNames }) => ({ id, name, categories, otherNames }));
  }

  async named(id: string): Promise<App | undefined> {
    const entry = (await this.#all()).find((each) => each.id === id);
    return entry && { id, name: entry.name, categories: entry.categories };
  }

  async entryOf({ id, name }: InstalledApp): Promise<Entry> {
    const entry = (await this.#all()).find((each) => each.id === id && each.name === name);
    if (!entry) throw uninstalled(name);
    return entry;
  }

  #all(): Promise<Entry[]> {
    if (this.#entries && Date.now() - this.#readAt < freshForMs) return this.#entries;
    this.#readAt = Date.now();
    const reading = this.read();
    const keep = (entries: Promise<Entry[]> | undefined) => () => {
      this.#entries = entries;
    };
    reading.then(keep(reading), keep(this.#entries));
    this.#entries ??= reading;
    return this.#entries;
  }
}
