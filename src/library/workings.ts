import { MODEL } from '../embed/model.ts';
import type { Corpus } from '../search/types.ts';
import type { Database } from '../store/database.ts';
import { passageLoader } from '../store/passage-cache.ts';
import { Store, type Tabs } from '../store/store.ts';
import type { Settings, Status } from './api.ts';
import { Background } from './background/background.ts';
import { Rebuilder } from './background/rebuilder.ts';
import { currentCorpus } from './corpus.ts';
import type { Embedders } from './embedders.ts';
import { countUnreadable } from './entries.ts';
import { ImportQueue } from './import/queue.ts';
import { Notices } from './notices.ts';
import { Packs } from './pack/packs.ts';
import { practiseSearching } from './practice.ts';
import { ReaderPool } from './reading/reader-pool.ts';
import { currentSettings } from './settings.ts';
import { StatusFeed } from './status-feed.ts';

/** All that the library needs of the browser. Tests give it the same in one process. */
export interface Platform {
  database: Database;
  tabs: Tabs;
  cores: number;
  startReader: () => Worker;
  createEmbedders(onBackend: (backend: Status['model']['backend']) => void): Embedders;
}

const DENIED =
  'This browser is not letting Standfinder use its storage, so nothing can be opened or saved. Open it from an https or localhost address, allow site data for that address, and reload.';

/** The library's parts, wired to each other, and the status that they add up to. */
export class Workings {
  readonly feed = new StatusFeed(() => this.#status());
  readonly notices = new Notices(() => this.feed.changed());
  readonly packs: Packs = new Packs(this);
  readonly store: Store;
  readonly readers: ReaderPool;
  readonly queue: ImportQueue;
  readonly rebuilder: Rebuilder;
  readonly background: Background;
  readonly settings: () => Settings;
  readonly corpus: () => Corpus;
  /** Resolves when the store has been loaded, or has failed to. */
  readonly opened: Promise<void>;
  drops = 0;
  problem: string | undefined;
  #paused = false;
  #isOpen = false;
  #backend: Status['model']['backend'] = 'loading';
  #work: Status['work'];
  #tasks = 0;
  readonly #unreadable: () => number;

  constructor(readonly platform: Platform) {
    const { notices } = this;
    const onChange = (): void => this.feed.changed();
    const store = (this.store = new Store(platform.database, platform.tabs, (...merge) =>
      this.readers.merge(...merge),
    ));
    this.readers = new ReaderPool(platform.startReader, platform.cores);
    this.queue = new ImportQueue(store, this.readers, onChange);
    const rebuilder = (this.rebuilder = new Rebuilder(store, this.readers));
    const embedders = platform.createEmbedders((backend) => {
      this.#backend = backend;
      this.wake();
    });
    const loadPassages = passageLoader(store, (record) => {
      rebuilder.markDamaged(record);
      this.wake();
    });
    this.background = new Background({
      ...{ store, notices, rebuilder, embedders, loadPassages, onChange },
      startReader: platform.startReader,
      isImporting: () => this.#tasks > 0,
      isPaused: () => this.#paused,
    });
    this.settings = currentSettings(store);
    this.corpus = currentCorpus(store, this.settings, {
      loadPassages,
      embedQuery: (text) => embedders.embedQuery(text),
    });
    this.#unreadable = store.cached(countUnreadable);
    store.onChange(() => this.wake());
    this.opened = this.#open();
  }

  /** Runs work that brings files in. The phase is `reading` from this call until it ends, and background work waits. */
  async importing<T>(task: (report: (work: Status['work']) => void) => Promise<T>): Promise<T> {
    this.#tasks++;
    this.feed.changed();
    try {
      await this.opened;
      return await task((work) => {
        this.#work = work;
        this.feed.changed();
      });
    } finally {
      this.#tasks--;
      this.#work = undefined;
      this.wake();
    }
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    this.queue.setPaused(paused);
    this.wake();
  }

  wake(): void {
    if (this.#isOpen && !this.problem) this.background.wake();
    this.feed.changed();
  }

  async #open(): Promise<void> {
    const loaded = await this.store.catchUp();
    if (!loaded.ok) this.problem = loaded.cause === 'newer' ? loaded.message : DENIED;
    this.#isOpen = true;
    this.wake();
    // Whoever opens an empty library is about to drop an archive, and whoever opens a stocked one to search it.
    if (this.store.holdings.catalogue.size === 0) this.readers.warm();
    else void practiseSearching(this.corpus(), () => this.#backend === 'loading');
  }

  #phase(): Status['phase'] {
    if (!this.#isOpen) return 'opening';
    if (this.#tasks > 0 || this.background.isRebuilding) return 'reading';
    return this.background.isFinishing ? 'finishing' : 'ready';
  }

  #status(): Status {
    const { store, queue } = this;
    const { catalogue, index, embedded, user } = store.holdings;
    return {
      phase: this.#phase(),
      drops: this.drops,
      files: catalogue.size + queue.states.size + queue.unsaved.size,
      passages: index.size,
      embedded,
      unreadable: this.#unreadable() + queue.unsaved.size,
      revision: store.version + queue.version + this.background.version,
      work: queue.busy ? queue.work : this.#tasks > 0 ? this.#work : this.background.work,
      paused: this.#paused,
      model: { name: MODEL.name, backend: this.#backend },
      problem: this.problem,
      lastBackup: user.get('lastBackup') as number | undefined,
      lockedPack: this.packs.locked,
      notices: this.notices.list,
    };
  }
}
