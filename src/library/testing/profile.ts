import 'fake-indexeddb/auto';
import { type Database, openDatabase, type Writes } from '../../store/database.ts';
import type { Tabs } from '../../store/store.ts';
import type { LibraryApi, Status } from '../api.ts';
import { libraryApi } from '../library.ts';
import { createReader, type ReaderApi } from '../reading/reader.ts';
import { type Platform, Workings } from '../workings.ts';
import { Locks } from './locks.ts';
import { countingEmbedders, localWorker } from './workers.ts';

/** The named points at which a test can watch a tab, hold it or break it. */
export interface Hooks {
  beforeWrite?: (writes: Writes) => unknown;
  beforeEmbed?: (texts: string[]) => unknown;
  reader?: (real: ReaderApi, die: () => Promise<never>) => Partial<ReaderApi>;
  platform?: Partial<Platform>;
}

export type Files = Record<string, string | Uint8Array<ArrayBuffer>>;

export const never = (): Promise<never> => new Promise(() => undefined);
const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** A browser profile for tests: one store over fake-indexeddb, and any number of tabs on it. */
export class Profile {
  readonly database = openDatabase(crypto.randomUUID());
  readonly locks = new Locks();
  readonly tabs = new Set<Tab>();

  async open(hooks: Hooks = {}): Promise<Tab> {
    const tab = new Tab(this, hooks);
    await tab.workings.opened;
    return tab;
  }

  /** Opens a tab, and waits for whatever it finds to do. */
  async settled(hooks: Hooks = {}): Promise<Tab> {
    const tab = await this.open(hooks);
    await tab.settle();
    return tab;
  }

  records(): Promise<Map<string, unknown>> {
    return this.database.under<unknown>('');
  }

  /** The keys of the records in which a word stands, as text or as bytes. */
  async holding(word: string): Promise<string[]> {
    const readable = (_: string, value: unknown): unknown =>
      value instanceof Uint8Array ? new TextDecoder().decode(value) : value;
    const records = [...(await this.records())];
    return records
      .filter(([, value]) => JSON.stringify(value, readable).toLowerCase().includes(word))
      .map(([key]) => key);
  }
}

export class Tab {
  readonly workings: Workings;
  readonly api: LibraryApi;
  readonly channel: Tabs['channel'];
  /** Every status that the page was sent. */
  readonly statuses: Status[] = [];
  /** The path of each file that was parsed, and each text that was embedded. */
  readonly read: string[] = [];
  readonly embedded: string[] = [];
  readonly #workers: Worker[] = [];

  constructor(
    readonly profile: Profile,
    readonly hooks: Hooks,
  ) {
    profile.tabs.add(this);
    this.channel = {
      onmessage: null,
      postMessage: () => {
        for (const { channel } of profile.tabs) if (channel !== this.channel) (channel.onmessage as () => void)();
      },
    };
    this.workings = new Workings({
      database: this.#database(),
      tabs: { locks: profile.locks.of(this), channel: this.channel },
      cores: 2,
      startReader: () => this.#startReader(),
      createEmbedders: (onBackend) => {
        queueMicrotask(() => onBackend('wasm'));
        return countingEmbedders(async (texts) => {
          await hooks.beforeEmbed?.(texts);
          this.embedded.push(...texts);
        });
      },
      ...hooks.platform,
    });
    this.api = libraryApi(this.workings);
    this.api.watch((status) => this.statuses.push(status));
  }

  get status(): Status {
    return this.workings.feed.current();
  }

  drop(files: Files): Promise<void> {
    return this.api.add(Object.entries(files).map(([path, content]) => ({ path, file: new File([content], path) })));
  }

  async add(files: Files): Promise<void> {
    await this.drop(files);
    await this.settle();
  }

  id(path: string): string {
    return this.api.entries().find((entry) => entry.path === path)?.id ?? '';
  }

  paths(): string[] {
    return this.api
      .entries()
      .map(({ path }) => path)
      .sort();
  }

  /** The leading path of each keyword hit, once. */
  async find(query: string): Promise<string[]> {
    const { keyword } = await this.api.search({ query: `"${query}"`, keywordOnly: true });
    return [...new Set(keyword.map(({ source }) => source.paths[0]))].sort();
  }

  async undo(): Promise<ReturnType<LibraryApi['undo']>> {
    return this.api.undo(this.status.notices.findLast(({ undo }) => undo)?.undo ?? 0);
  }

  /** Ends every offer to undo, and waits for the sweep. */
  async dismissAll(): Promise<void> {
    for (const { id } of this.status.notices) this.api.dismiss(id);
    await this.settle();
  }

  async settle(): Promise<void> {
    const { store, background } = this.workings;
    await store.catchUp();
    do await nextTurn();
    while (background.upkeep.busy || background.finishing.busy);
  }

  /** Stops the tab dead, as a crash does: no further write, no clean-up, and its locks are released. */
  kill(): void {
    this.profile.tabs.delete(this);
    this.profile.locks.releaseAll(this);
    for (const worker of this.#workers) worker.terminate();
  }

  #database(): Database {
    const { database, tabs } = this.profile;
    const write = async (writes: Writes): Promise<void> => {
      await this.hooks.beforeWrite?.(writes);
      return tabs.has(this) ? database.write(writes) : never();
    };
    return { ...database, write };
  }

  #startReader(): Worker {
    const worker = localWorker((die) => {
      const real: ReaderApi = createReader();
      const watched: ReaderApi = {
        ...real,
        warm: () => Promise.resolve(),
        derive: (jobs) => {
          this.read.push(...jobs.filter(({ source }) => 'bytes' in source).map(({ path }) => path));
          return real.derive(jobs);
        },
      };
      return { ...watched, ...this.hooks.reader?.(watched, die) };
    });
    this.#workers.push(worker);
    return worker;
  }
}
