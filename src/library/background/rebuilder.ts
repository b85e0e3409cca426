import { READER_VERSION } from '../../read/read.ts';
import { batches } from '../../store/batches.ts';
import type { Change } from '../../store/commit.ts';
import { loadReadable } from '../../store/originals.ts';
import { type DocumentRecord, type Failure, KEYS } from '../../store/records.ts';
import { loadScans } from '../../store/scans.ts';
import { unseal } from '../../store/seal.ts';
import type { Saved, Store } from '../../store/store.ts';
import { type Derivation, type Job, storing } from '../reading/derive.ts';
import { CRASHED, READ_BATCH, type ReaderPool } from '../reading/reader-pool.ts';
import { attemptsMade, MAX_ATTEMPTS, noteAttempt } from './attempts.ts';
import { inLanes } from './lanes.ts';

export const LOST: Failure = {
  cause: 'storage',
  message: 'The stored copy of this file is damaged. Add the file again.',
};

const STEP = 'derive';

/**
 * Derives a document again whenever its record is missing, damaged, or made from other inputs than it has now. That
 * one rule serves updates, corrections, Undo and repair. A stored reading and stored OCR are used where they stand.
 */
export class Rebuilder {
  /** Derivations that have lost a record. */
  readonly #damaged = new Set<string>();
  /** Derivations that could not be bettered. They go on answering, and are left alone until the app is next opened. */
  readonly #kept = new Set<string>();
  readonly #outdated = new Set<string>();

  constructor(
    readonly store: Store,
    readonly readers: ReaderPool,
  ) {}

  outdated(): ReadonlySet<string> {
    const { touched } = this.store.holdings;
    for (const id of touched) {
      if (this.#isOutdated(id)) this.#outdated.add(id);
      else this.#outdated.delete(id);
    }
    touched.clear();
    return this.#outdated;
  }

  markDamaged({ id, derivation }: DocumentRecord): void {
    this.#damaged.add(derivation);
    this.store.holdings.touched.add(id);
  }

  hasGivenUpOn({ derivation }: DocumentRecord): boolean {
    return this.#kept.has(derivation);
  }

  async rebuild(documents: string[]): Promise<Saved> {
    const { catalogue } = this.store.holdings;
    const attempts = await attemptsMade(this.store, documents, STEP);
    const suspects = documents.filter((_, position) => attempts[position] > 0).map((id) => [id]);
    const others = documents.filter((_, position) => attempts[position] === 0);
    let saved: Saved = { ok: true, value: undefined };
    const work = async (batch: string[]): Promise<boolean> => {
      const outcome = await this.#rebuildBatch(batch);
      if (!outcome.ok) saved = outcome;
      return saved.ok;
    };
    // One at a time, so that a file that takes the tab down is the only one to be blamed again.
    await inLanes(1, suspects.values(), work);
    await inLanes(
      this.readers.size,
      batches(others, READ_BATCH, (id) => catalogue.holding(id)[0]?.size ?? 0),
      work,
    );
    return saved;
  }

  #isOutdated(id: string): boolean {
    const { holdings } = this.store;
    const [leading] = holdings.catalogue.searchable(id);
    const record = holdings.find(id)?.record;
    if (!leading) return false;
    if (!record || this.#damaged.has(record.derivation)) return true;
    if (this.#kept.has(record.derivation)) return false;
    return (
      record.readerVersion !== READER_VERSION ||
      record.path !== leading.path ||
      JSON.stringify(record.columns) !== JSON.stringify(holdings.correctionsOf(id).columns)
    );
  }

  async #rebuildBatch(documents: string[]): Promise<Saved> {
    const attempts = await attemptsMade(this.store, documents, STEP);
    const noted = await noteAttempt(this.store, documents, STEP);
    if (!noted.ok) return noted;
    const plans = await Promise.all(
      documents.map(async (id, position) => (attempts[position] < MAX_ATTEMPTS ? this.#job(id) : { failure: CRASHED })),
    );
    const results = await this.readers.derive(plans.filter((plan) => 'source' in plan));
    const derivations = plans.map((plan) => ('source' in plan ? (results.shift() as Derivation) : plan));
    return this.store.commit(() => ({
      ...storing(derivations.filter((result) => 'record' in result)),
      entries: derivations.flatMap((result, position) =>
        'failure' in result ? this.#giveUp(documents[position], result.failure) : [],
      ),
      deletes: documents
        .filter((_, position) => attempts[position] < MAX_ATTEMPTS)
        .map((id) => KEYS.attempts(id, STEP)),
    }));
  }

  async #job(id: string): Promise<Job | { failure: Failure }> {
    const { database, holdings } = this.store;
    const [leading] = holdings.catalogue.searchable(id);
    const source = leading && (await this.#source(id));
    if (!source) return { failure: LOST };
    const ocr = await loadScans(database, id);
    return { id, path: leading.path, columns: holdings.correctionsOf(id).columns, source, ocr };
  }

  async #source(id: string): Promise<Job['source'] | undefined> {
    const { database } = this.store;
    const reading = await database.get(KEYS.reading(id));
    if (reading?.value?.readerVersion === READER_VERSION && unseal(reading)) return reading.value;
    const bytes = await loadReadable(database, id);
    return bytes && { bytes };
  }

  /** A sound earlier derivation is better than none. Without one, the document's entries fail. */
  #giveUp(id: string, failure: Failure): NonNullable<Change['entries']> {
    const { holdings } = this.store;
    const derivation = holdings.find(id)?.record.derivation;
    if (derivation && !this.#damaged.has(derivation)) {
      this.#kept.add(derivation);
      holdings.touched.add(id);
      return [];
    }
    return holdings.catalogue.searchable(id).map((entry) => ({ ...entry, failure }));
  }
}
