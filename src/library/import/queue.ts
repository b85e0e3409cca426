import { batches } from '../../store/batches.ts';
import type { Failure } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import type { Status } from '../api.ts';
import { pace } from '../pace.ts';
import { READ_BATCH, type ReaderPool } from '../reading/reader-pool.ts';
import type { Arrival, Drop } from './drop.ts';
import { publish } from './publish.ts';
import { type ReadArrival, readArrivals } from './read-arrivals.ts';

/** What a file costs beyond its bytes, for the estimate of time left. */
const OVERHEAD_BYTES = 10_000;
/** A commit merges its files' segments in one go, which a search has to wait for. */
const COMMIT_PASSAGES = 1024;
const COMMIT_EVERY_MS = 250;
const READING_BYTES = 256_000_000;
const UNSTORED_BYTES = 32_000_000;

const weightOf = (arrivals: Arrival[]): number =>
  arrivals.reduce((sum, { entry }) => sum + entry.size + OVERHEAD_BYTES, 0);

/**
 * The files on their way in. Each moves one way: waiting -> reading -> read -> out of the queue, either into the
 * store or, if the store refuses it, into `unsaved`. A file that is cancelled leaves from any state, and whatever was
 * being done for it is thrown away.
 */
export class ImportQueue {
  readonly states = new Map<Arrival, 'waiting' | 'reading' | 'read'>();
  /** By path. They stay in memory, so that they can be tried again once there is room. */
  readonly unsaved = new Map<string, { arrival: Arrival; failure: Failure }>();
  /** Rises whenever a file changes state. */
  version = 0;
  #paused = false;
  #waiting: Arrival[][] = [];
  #read: ReadArrival[] = [];
  #lanes = 0;
  #readingBytes = 0;
  #committing = false;
  #committedAt = -Infinity;
  #commitTimer: ReturnType<typeof setTimeout> | undefined;
  #run = newRun();
  readonly #finishers = new Map<Drop, () => void>();

  constructor(
    readonly store: Store,
    readonly readers: ReaderPool,
    readonly onChange: () => void,
  ) {}

  get busy(): boolean {
    return this.#finishers.size > 0;
  }

  get work(): Status['work'] {
    const { files, doneFiles, weight, doneWeight, secondsLeft } = this.#run;
    return {
      step: 'reading',
      done: doneFiles,
      total: files,
      secondsLeft: secondsLeft(doneWeight, weight - doneWeight),
    };
  }

  /** Resolves when every file of the drop has left the queue. */
  async import(drop: Drop): Promise<void> {
    if (!this.busy) this.#run = newRun();
    const finished = new Promise<void>((finish) => this.#finishers.set(drop, finish));
    // The write lock is granted in order, so the drop is noted before any of its files is committed.
    const begun = drop.begin();
    this.#enqueue(drop.arrivals);
    if (drop.arrivals.length > 0) await finished;
    await begun;
    await drop.end();
    this.#finishers.delete(drop);
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    this.#run.secondsLeft = pace();
    this.#advance();
  }

  /** Stops every import. Files that the store refused stay listed. */
  stop(): void {
    for (const { drop } of this.states.keys()) drop.cancelled++;
    this.withdraw((arrival) => this.states.has(arrival));
  }

  withdraw(isMeant: (arrival: Arrival) => boolean): void {
    for (const [path, { arrival }] of this.unsaved) if (isMeant(arrival)) this.unsaved.delete(path);
    for (const arrival of [...this.states.keys()].filter(isMeant)) this.#leave(arrival);
    this.#advance();
  }

  #enqueue(arrivals: Arrival[]): void {
    for (const arrival of arrivals) {
      this.states.set(arrival, 'waiting');
      this.unsaved.delete(arrival.entry.path);
    }
    this.#run.files += arrivals.length;
    this.#run.weight += weightOf(arrivals);
    this.#waiting = [...this.#waiting, ...batches(arrivals, READ_BATCH, ({ entry }) => entry.size)];
    this.#advance();
  }

  /** Starts whatever can start. One lane more than there are readers has the next bytes ready when one is free. */
  #advance(): void {
    while (!this.#paused && this.#lanes <= this.readers.size && !this.#backedUp() && this.#waiting.length > 0) {
      void this.#readBatch(this.#waiting.shift() ?? []);
    }
    if (!this.#committing && this.#read.length > 0 && this.#isCommitDue()) void this.#commitRead();
    this.version++;
    this.onChange();
  }

  /** Each commit takes time from the readers, so while more files are coming, those that are read gather for a moment. */
  #isCommitDue(): boolean {
    const wait = this.#lanes > 0 ? this.#committedAt + COMMIT_EVERY_MS - performance.now() : 0;
    clearTimeout(this.#commitTimer);
    if (wait > 0) this.#commitTimer = setTimeout(() => this.#advance(), wait);
    return wait <= 0;
  }

  /** Files are held whole until they are stored, so reading holds back when they are large or the store is slow. */
  #backedUp(): boolean {
    return this.#readingBytes > READING_BYTES || weightOf(this.#read.map(({ arrival }) => arrival)) > UNSTORED_BYTES;
  }

  async #readBatch(batch: Arrival[]): Promise<void> {
    const arrivals = batch.filter((arrival) => this.states.has(arrival));
    if (arrivals.length === 0) return;
    for (const arrival of arrivals) this.states.set(arrival, 'reading');
    this.#lanes++;
    this.#readingBytes += weightOf(arrivals);
    const reads = await readArrivals(arrivals, this.readers, this.store.holdings);
    this.#lanes--;
    this.#readingBytes -= weightOf(arrivals);
    for (const read of reads.filter(({ arrival }) => this.states.has(arrival))) {
      if (read.members) this.#enqueue(read.arrival.drop.adopt(read.arrival, read.members));
      this.states.set(read.arrival, 'read');
      this.#read.push(read);
    }
    this.#advance();
  }

  /** Whatever was read during one commit goes into the next, so a slow store gets fewer and larger ones. */
  async #commitRead(): Promise<void> {
    const { drop } = this.#read[0].arrival;
    const paths = new Set<string>();
    const group: ReadArrival[] = [];
    const later: ReadArrival[] = [];
    let passages = 0;
    for (const read of this.#read) {
      const { path } = read.arrival.entry;
      (read.arrival.drop === drop && !paths.has(path) && passages < COMMIT_PASSAGES ? group : later).push(read);
      passages += read.derived?.record.passages ?? 0;
      paths.add(path);
    }
    this.#read = later;
    this.#committing = true;
    // A full commit leaves a backlog, which need not wait.
    if (later.length === 0) this.#committedAt = performance.now();
    await this.#commit(drop, group);
    this.#committing = false;
    this.#advance();
  }

  async #commit(drop: Drop, group: ReadArrival[]): Promise<void> {
    const saved = await publish(this.store, drop, group, ({ arrival }) => this.states.has(arrival));
    if (!saved.ok && group.length > 1) {
      // One file that does not fit must not keep the others out.
      for (const read of group) await this.#commit(drop, [read]);
      return;
    }
    for (const { arrival } of group.filter((read) => this.states.has(read.arrival))) {
      if (!saved.ok) {
        drop.counts.failed++;
        const failure = { cause: 'storage', message: saved.message } as const;
        drop.lastFailure = { ...failure, path: arrival.entry.path };
        this.unsaved.set(arrival.entry.path, { arrival, failure });
      }
      this.#leave(arrival);
    }
  }

  #leave(arrival: Arrival): void {
    this.states.delete(arrival);
    this.#run.doneFiles++;
    this.#run.doneWeight += weightOf([arrival]);
    if (arrival.drop.settle(arrival)) this.#finishers.get(arrival.drop)?.();
  }
}

/** The tallies of one unbroken spell of importing. */
function newRun(): Record<'files' | 'doneFiles' | 'weight' | 'doneWeight', number> & {
  secondsLeft: ReturnType<typeof pace>;
} {
  return { files: 0, doneFiles: 0, weight: 0, doneWeight: 0, secondsLeft: pace() };
}
