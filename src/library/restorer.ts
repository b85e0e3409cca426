import { claim } from '../store/claims.ts';
import { type EntryRecord, KEYS } from '../store/records.ts';
import type { Saved, Store } from '../store/store.ts';
import { fileName } from '../text/paths.ts';
import { inFolder } from './import/predecessors.ts';
import type { Undoable } from './notices.ts';

/** Undoes removals and replacements. It restores only entries: the rest waits in the trash, and is indexed again. */
export class Restorer implements Undoable {
  readonly removed: EntryRecord[] = [];
  /** `byName` ones did not take the very place of what they replaced, so they may be different files after all. */
  readonly #successors: { id: string; byName: boolean }[] = [];
  readonly #releases: (() => void)[] = [];

  constructor(readonly store: Store) {}

  /** Gives a name for `Change.trash`. No tab sweeps that trash until this is released, or this tab has gone. */
  async claimTrash(): Promise<string> {
    const id = crypto.randomUUID();
    this.#releases.push(await claim(this.store.tabs, KEYS.trash(id)));
    return id;
  }

  noteReplacement(old: EntryRecord[], by: EntryRecord): void {
    if (old.length === 0) return;
    this.removed.push(...old);
    this.#successors.push({ id: by.id, byName: !inFolder(by.path) || old.every(({ path }) => path !== by.path) });
  }

  get canKeepBoth(): boolean {
    return this.#successors.some(({ byName }) => byName);
  }

  undo(keepBoth: boolean): Promise<Saved> {
    return this.store.commit(({ catalogue }) => ({
      entries: this.removed.filter(
        (entry) =>
          !catalogue
            .named(fileName(entry.path))
            .some(({ path, content }) => path === entry.path && content === entry.content),
      ),
      removals: this.#successors.flatMap(({ id, byName }) => (keepBoth && byName ? [] : (catalogue.get(id) ?? []))),
    }));
  }

  release(): void {
    for (const release of this.#releases) release();
  }
}
