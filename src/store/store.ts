import { type Change, commit } from './commit.ts';
import type { Database, Writes } from './database.ts';
import { Holdings } from './holdings.ts';
import { load } from './load.ts';
import type { Merger } from './merge-elsewhere.ts';
import { FORMAT_VERSION, KEYS } from './records.ts';
import { NewerStore, type StorageFailure, storageFailure } from './storage-failure.ts';

/** How the tabs on one store take turns, and tell each other of changes. */
export interface Tabs {
  locks: Pick<LockManager, 'request' | 'query'>;
  channel: Pick<BroadcastChannel, 'postMessage' | 'onmessage'>;
}

export type Saved = { ok: true; value: undefined } | StorageFailure;

type Plan<T> = (holdings: Holdings) => T | undefined | Promise<T | undefined>;

/**
 * The database and this tab's holdings, kept in step. Any tab may write, one at a time under a Web Lock, and catches
 * up first: a plan always sees the latest state, and nothing changes between the plan and its write.
 */
export class Store {
  readonly holdings = new Holdings();
  /** Rises whenever the holdings have changed, vectors aside. */
  version = 0;
  readonly #listeners: (() => void)[] = [];
  #revision: string | undefined;

  constructor(
    readonly database: Database,
    readonly tabs: Tabs,
    readonly merger: Merger,
  ) {
    tabs.channel.onmessage = () => void this.catchUp();
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Gives a value that is worked out from the holdings only when they have changed. */
  cached<T>(compute: (holdings: Holdings) => T): () => T {
    let last: { version: number; value: T } | undefined;
    return () => {
      if (last?.version !== this.version) last = { version: this.version, value: compute(this.holdings) };
      return last.value;
    };
  }

  catchUp(): Promise<Saved> {
    return this.#inTurn(() => Promise.resolve());
  }

  commit(plan: Plan<Change>): Promise<Saved> {
    return this.#inTurn(async () => {
      const change = await plan(this.holdings);
      if (!change) return;
      const revision = crypto.randomUUID();
      await commit(this.database, this.holdings, this.merger, change, revision);
      this.#revision = revision;
      this.#changed();
      this.tabs.channel.postMessage(revision);
    });
  }

  /** For records that the holdings do not mirror. */
  write(plan: Plan<Writes>): Promise<Saved> {
    return this.#inTurn(async () => {
      const writes = await plan(this.holdings);
      if (writes) await this.database.write(writes);
    });
  }

  /** Deletes records and writes none, which a browser allows even when its quota is spent. */
  delete(plan: Plan<Omit<Writes, 'puts'>>): Promise<Saved> {
    return this.#inTurn(async () => {
      const writes = await plan(this.holdings);
      await this.database.write({ ...writes, deletes: [...(writes?.deletes ?? []), KEYS.revision] });
      await this.#loadIfBehind();
      this.tabs.channel.postMessage(undefined);
    });
  }

  async #inTurn(work: () => Promise<void>): Promise<Saved> {
    try {
      await this.tabs.locks.request('write', async () => {
        await this.#loadIfBehind();
        await work();
      });
      return { ok: true, value: undefined };
    } catch (error) {
      return storageFailure(error);
    }
  }

  async #loadIfBehind(): Promise<void> {
    const { database } = this;
    const [manifest, stored] = await Promise.all([database.get(KEYS.manifest), database.get(KEYS.revision)]);
    if (manifest && manifest.format > FORMAT_VERSION) throw new NewerStore();
    // `delete` cannot write a revision, so what it left has to stand in for one.
    const revision = stored ?? [await database.names(KEYS.entry('')), await database.names(KEYS.user(''))].join();
    if (revision === this.#revision) return;
    await load(database, this.holdings);
    this.#revision = revision;
    this.#changed();
  }

  #changed(): void {
    this.version++;
    for (const listener of this.#listeners) listener();
  }
}
