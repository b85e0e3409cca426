import type { Remote } from 'comlink';
import type { Part } from '../../index/part.ts';
import type { Failure } from '../../store/records.ts';
import type { Outcome } from '../api.ts';
import { supervise, type Supervised } from '../supervisor.ts';
import type { Derivation, Job } from './derive.ts';
import type { ReaderApi, Unpacked } from './reader.ts';

/** Small files go to a reader together, since a call costs more than reading one of them. */
export const READ_BATCH = { count: 64, weight: 128_000 };

/** Readers that wait with the PDF engine loaded. Any others start while these take the first files. */
const KEPT_WARM = 4;
const PRACTICE_ROUNDS = 24;
/** WASM memory never shrinks, so readers that have worked are ended after this long without work. */
const IDLE_MS = 20_000;

const timeAllowed = (bytes: number): number => 120_000 + bytes / 1000;

export const CRASHED: Failure = {
  cause: 'crashed',
  message: 'Reading this file crashed or never ended, so it was set aside. Try again, or save it in another format.',
};

/** A reader worker for each core. Its calls always settle, and a file that kills a reader fails alone. */
export class ReaderPool {
  readonly #readers: Supervised<ReaderApi>[];
  readonly #idle: Supervised<ReaderApi>[];
  readonly #waiting: ((reader: Supervised<ReaderApi>) => void)[] = [];
  /** Apart from the pool, so that a commit never waits behind a long file. */
  readonly #merger: Supervised<ReaderApi>;
  #restTimer: ReturnType<typeof setTimeout> | undefined;
  #hasWorked = false;

  constructor(
    start: () => Worker,
    readonly size: number,
  ) {
    this.#readers = Array.from({ length: size }, () => supervise<ReaderApi>(start));
    this.#idle = this.#readers.toReversed();
    this.#merger = supervise<ReaderApi>(start);
  }

  /** Has readers practise until they are quick, or have real work. */
  warm(): void {
    const practise = async (reader: Supervised<ReaderApi>): Promise<void> => {
      for (let round = 0; round < PRACTICE_ROUNDS && !this.#hasWorked; round++)
        if (!(await reader.call((remote) => remote.warm(), timeAllowed(0))).ok) return;
    };
    for (const reader of this.#idle.slice(-KEPT_WARM)) void practise(reader);
  }

  async derive(jobs: Job[]): Promise<Derivation[]> {
    if (jobs.length === 0) return [];
    const bytes = jobs.reduce((sum, { source }) => sum + ('json' in source ? source.json : source.bytes).length, 0);
    const run = () => this.#call((remote) => remote.derive(jobs), bytes);
    let outcome = await run();
    if (!outcome.ok && jobs.length > 1) return (await Promise.all(jobs.map((job) => this.derive([job])))).flat();
    // An earlier file may have left the reader broken, so a file is blamed only once it has killed a fresh one.
    if (!outcome.ok && outcome.cause !== 'timeout') outcome = await run();
    return outcome.ok ? outcome.value : [{ failure: CRASHED }];
  }

  async unpack(name: string, file: Blob, password?: string): Promise<Unpacked> {
    const outcome = await this.#call<Unpacked>((remote) => remote.unpack(name, file, password), file.size);
    return outcome.ok ? outcome.value : { failure: CRASHED };
  }

  async merge(parts: Part[], dropped: Set<string>): Promise<Part | undefined> {
    const outcome = await this.#merger.call((remote) => remote.merge(parts, dropped), timeAllowed(0));
    return outcome.ok ? outcome.value : undefined;
  }

  async #call<R>(work: (remote: Remote<ReaderApi>) => Promise<R>, bytes: number): Promise<Outcome<R>> {
    this.#hasWorked = true;
    clearTimeout(this.#restTimer);
    const reader = this.#idle.pop() ?? (await new Promise<Supervised<ReaderApi>>((free) => this.#waiting.push(free)));
    const outcome = await reader.call(work, timeAllowed(bytes));
    const next = this.#waiting.shift();
    if (next) next(reader);
    else if (this.#idle.push(reader) === this.size) this.#restTimer = setTimeout(() => this.#rest(), IDLE_MS);
    return outcome;
  }

  #rest(): void {
    for (const reader of [...this.#readers, this.#merger]) reader.end();
  }
}
