import { claim } from '../store/claims.ts';
import { type EntryRecord, KEYS } from '../store/records.ts';
import type { Saved, Store } from '../store/store.ts';
import { fileName } from '../text/paths.ts';
import type { Undoable } from './notices.ts';

/** Undoes removals and replacements. It restores only entries: the rest waits in the trash, and is indexed again. */
export class Restorer implements Undoable {
  readonly removed: EntryRecord[] = [];
  /** Entries that took the very place of removed ones, and must give it back. */
  readonly successors: EntryRecord[] = [];
  readonly #releases: (() => void)[] = [];

  constructor(readonly store: Store) {}

  /** Gives a name for `Change.trash`. No tab sweeps that trash until this is released, or this tab has gone. */
  async claimTrash(): Promise<string> {
    const id = crypto.randomUUID();
    this.#releases.push(await claim(this.store.tabs, KEYS.trash(id)));
    return id;
  }

  undo(): Promise<Saved> {
    return this.store.commit(({ catalogue }) => ({
      entries: this.removed.filter(
        (entry) =>
          !catalogue
            .named(fileName(entry.path))
            .some(({ path, content }) => path === entry.path && content === entry.content),
      ),
      removals: this.successors.flatMap(({ id }) => catalogue.get(id) ?? []),
    }));
  }

  release(): void {
    for (const release of this.#releases) release();
  }
}
