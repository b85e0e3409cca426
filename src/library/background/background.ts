import type { LoadPassages } from '../../store/passage-cache.ts';
import { storageFailure } from '../../store/storage-failure.ts';
import type { Store } from '../../store/store.ts';
import type { Status } from '../api.ts';
import type { Embedders } from '../embedders.ts';
import type { Notices } from '../notices.ts';
import { Chore } from './chore.ts';
import { embedVacancies } from './embedding-pass.ts';
import { recogniseScans } from './ocr-pass.ts';
import type { Pass } from './pass.ts';
import type { Rebuilder } from './rebuilder.ts';
import { upkeep } from './upkeep.ts';
import { isComplete } from './vacancies.ts';
import { cacheVectors, isUncached, restoreVectors } from './vector-cache.ts';

export interface BackgroundNeeds {
  store: Store;
  notices: Notices;
  rebuilder: Rebuilder;
  embedders: Embedders;
  loadPassages: LoadPassages;
  startReader: () => Worker;
  isImporting(): boolean;
  isPaused(): boolean;
  onChange(): void;
}

const VERSION_MS = 2000;

/** Works out from the store what is left to do, and does it: nothing has to be remembered for work to resume. */
export class Background {
  /** Rises now and then during a pass, so that each file's progress is shown without listing them all for each batch. */
  version = 0;
  readonly upkeep: Chore;
  readonly finishing: Chore;
  #passWork: Status['work'];
  readonly #awaitsOcr: () => boolean;

  constructor(readonly needs: BackgroundNeeds) {
    const { store, notices, rebuilder } = needs;
    const onEnd = (error?: unknown): void => {
      if (error) notices.check(storageFailure(error));
      if (!this.isFinishing) this.#passWork = undefined;
      needs.onChange();
    };
    const keepUp = upkeep(store, rebuilder, notices, () => this.wake());
    this.upkeep = new Chore(() => keepUp().then(() => this.#finishIfDue()), onEnd);
    this.finishing = new Chore(() => this.#finish(), onEnd);
    this.#awaitsOcr = store.cached((holdings) =>
      holdings.documents().some(({ awaitingOcr }) => awaitingOcr.length > 0),
    );
  }

  /** Some file's text is about to become searchable. */
  get isRebuilding(): boolean {
    return this.upkeep.busy && this.needs.rebuilder.outdated().size > 0;
  }

  /** False once a pass has done all that it can, even if the model or the store failed it. */
  get isFinishing(): boolean {
    return this.#isUnfinished() && (this.finishing.busy || this.needs.isPaused());
  }

  get work(): Status['work'] {
    if (!this.isRebuilding) return this.isFinishing ? this.#passWork : undefined;
    const total = this.needs.store.holdings.catalogue.size;
    return { step: 'reading', done: total - this.needs.rebuilder.outdated().size, total };
  }

  wake(): void {
    void this.upkeep.run();
    this.#finishIfDue();
  }

  #isReading(): boolean {
    return this.needs.isImporting() || this.needs.rebuilder.outdated().size > 0;
  }

  #isUnfinished(): boolean {
    return (
      this.#awaitsOcr() || this.needs.store.holdings.volumes.some((volume) => !isComplete(volume) || isUncached(volume))
    );
  }

  #finishIfDue(): void {
    if (!this.#isReading() && this.#isUnfinished()) void this.finishing.run();
  }

  async #finish(): Promise<void> {
    const { store, notices, rebuilder, embedders, loadPassages, startReader, isPaused, onChange } = this.needs;
    const pass: Pass = {
      store,
      notices,
      shouldYield: () => isPaused() || this.#isReading(),
      report: (work) => {
        this.#passWork = work;
        this.version = Math.floor(performance.now() / VERSION_MS);
        onChange();
      },
    };
    if (this.#isReading()) return;
    await restoreVectors(store);
    // One tab does this for all. If it closes, the next in line takes over.
    await store.tabs.locks.request('finish', async () => {
      await store.catchUp();
      // Words first: a scan cannot be found at all until it has been recognised.
      if (!pass.shouldYield()) await recogniseScans(pass, rebuilder, startReader);
      if (!pass.shouldYield()) await restoreVectors(store);
      if (!pass.shouldYield()) await embedVacancies(pass, embedders, loadPassages);
      embedders.rest();
      await cacheVectors(store);
    });
  }
}
