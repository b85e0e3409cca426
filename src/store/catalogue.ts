import { fileName } from '../text/paths.ts';
import type { EntryRecord } from './records.ts';

export const inOrderAdded = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : 1);

/** The entries, by id, by content and by file name. */
export class Catalogue {
  readonly #byId = new Map<string, EntryRecord>();
  readonly #byContent = new Map<string, Set<EntryRecord>>();
  readonly #byName = new Map<string, Set<EntryRecord>>();

  constructor(entries: Iterable<EntryRecord> = []) {
    for (const entry of entries) this.set(entry);
  }

  get size(): number {
    return this.#byId.size;
  }

  all(): EntryRecord[] {
    return [...this.#byId.values()];
  }

  get(id: string): EntryRecord | undefined {
    return this.#byId.get(id);
  }

  named(name: string): EntryRecord[] {
    return [...(this.#byName.get(name) ?? [])];
  }

  /** The entries that keep an original in the store, failed ones included. */
  holding(content: string): EntryRecord[] {
    return [...(this.#byContent.get(content) ?? [])];
  }

  /** The entries that a document is searchable under. The first leads: its path is the one that is indexed. */
  searchable(document: string): EntryRecord[] {
    return this.holding(document)
      .filter(({ failure }) => !failure)
      .sort(inOrderAdded);
  }

  /** Every content that should be in the index. */
  documents(): string[] {
    return [...this.#byContent.keys()].filter((content) => this.searchable(content).length > 0);
  }

  set(entry: EntryRecord): void {
    this.delete(entry.id);
    this.#byId.set(entry.id, entry);
    for (const [groups, key] of this.#groupsOf(entry)) groups.set(key, (groups.get(key) ?? new Set()).add(entry));
  }

  delete(id: string): void {
    const entry = this.#byId.get(id);
    if (!entry) return;
    this.#byId.delete(id);
    for (const [groups, key] of this.#groupsOf(entry)) {
      groups.get(key)?.delete(entry);
      if (groups.get(key)?.size === 0) groups.delete(key);
    }
  }

  *#groupsOf({ path, content }: EntryRecord): Generator<[Map<string, Set<EntryRecord>>, string]> {
    yield [this.#byName, fileName(path)];
    if (content) yield [this.#byContent, content];
  }
}
