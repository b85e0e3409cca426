import { claim } from '../../store/claims.ts';
import { put, type Put } from '../../store/database.ts';
import { type DropRecord, type Failure, KEYS } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import type { DropReport } from '../api.ts';
import type { UnpackedMember } from '../reading/reader.ts';
import { Restorer } from '../restorer.ts';

/** One file on its way in. */
export interface Arrival {
  entry: DropRecord[number];
  /** A failure, for a member that could not be unpacked. */
  source: { file: Blob; password?: string } | { failure: Failure };
  drop: Drop;
  /** The position in the drop of this file, or of the archive or mail that it came from. */
  root: number;
}

export type Verdict = 'added' | 'changed' | 'unchanged' | 'failed';

let lastStart = 0;

/** Sorts after every earlier drop's id. */
function dropId(): string {
  lastStart = Math.max(Date.now(), lastStart + 1);
  return `${lastStart.toString(36)}${crypto.randomUUID().slice(0, 4)}`;
}

const childId = (parent: string, position: number): string => `${parent}.${position.toString(36).padStart(4, '0')}`;

/** The files that were dropped together, and what has become of them. */
export class Drop {
  readonly id = dropId();
  readonly arrivals: Arrival[];
  /** Members' paths too. */
  readonly paths: Set<string>;
  readonly counts: Record<Verdict, number> = { added: 0, changed: 0, unchanged: 0, failed: 0 };
  /** The paths of added files whose name a different file in the library has. */
  readonly namesakes: string[] = [];
  readonly restorer: Restorer;
  lastFailure: (Failure & { path: string }) | undefined;
  /** How many files were left out because the person stopped the import. */
  cancelled = 0;
  /** For each dropped file, how many of it and its members are still on their way. */
  readonly #open: Uint32Array;
  #left: number;
  #release = (): void => undefined;

  /** `id` is given for a failed entry that is read again. */
  constructor(
    readonly store: Store,
    files: { path: string; file: Blob; password?: string; id?: string }[],
  ) {
    const addedAt = Date.now();
    this.arrivals = files.map(({ path, file, password, id }, root) => ({
      entry: { id: id ?? childId(this.id, root), path, size: file.size, addedAt },
      source: { file, password },
      drop: this,
      root,
    }));
    this.paths = new Set(files.map(({ path }) => path));
    this.restorer = new Restorer(store);
    this.#open = new Uint32Array(files.length).fill(1);
    this.#left = files.length;
  }

  /** Notes the files, so that a crash leaves a list of them. If that cannot be saved, each file will say so itself. */
  async begin(): Promise<void> {
    const record = put(
      KEYS.drop(this.id),
      this.arrivals.map(({ entry }) => entry),
    );
    await this.store.write(async () => {
      this.#release = await claim(this.store.tabs, KEYS.drop(this.id));
      return { puts: [record] };
    });
  }

  /** Makes the members of an archive or a mail part of the drop. */
  adopt({ entry, root }: Arrival, members: UnpackedMember[]): Arrival[] {
    this.#open[root] += members.length;
    this.#left += members.length;
    return members.map(({ path: inner, ...source }, position) => {
      const path = `${entry.path}/${inner}`;
      const size = 'file' in source ? source.file.size : 0;
      this.paths.add(path);
      return { entry: { ...entry, id: childId(entry.id, position), path, size }, source, drop: this, root };
    });
  }

  /** The record of progress that will be true once these arrivals are committed. */
  progressAfter(arrivals: Arrival[]): Put {
    const open = this.#open.slice();
    for (const { root } of arrivals) open[root]--;
    return put(
      KEYS.progress(this.id),
      Uint8Array.from(open, (count) => Number(count === 0)),
    );
  }

  /** Gives whether that was the last one. */
  settle({ root }: Arrival): boolean {
    this.#open[root]--;
    return --this.#left === 0;
  }

  async end(): Promise<void> {
    await this.store.write(() => ({ deletes: [KEYS.drop(this.id), KEYS.progress(this.id)] }));
    this.#release();
  }

  report(): DropReport {
    const top = (path: string): string => path.slice(0, path.indexOf('/') + 1);
    const folders = new Set(this.cancelled > 0 ? [] : [...this.paths].map(top).filter(Boolean));
    const paths = this.store.holdings.catalogue.all().map(({ path }) => path);
    const missing = paths.filter((path) => folders.has(top(path)) && !this.paths.has(path)).sort();
    return { ...this.counts, missing, ...(this.cancelled > 0 && { stopped: true }) };
  }
}
