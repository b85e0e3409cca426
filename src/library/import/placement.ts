import type { Change } from '../../store/commit.ts';
import type { Put } from '../../store/database.ts';
import type { Holdings } from '../../store/holdings.ts';
import { lostOriginals } from '../../store/lost-originals.ts';
import { originalRecord } from '../../store/originals.ts';
import { type Corrections, type EntryRecord, type Failure } from '../../store/records.ts';
import { fileName } from '../../text/paths.ts';
import { type Derived, storing } from '../reading/derive.ts';
import type { Verdict } from './drop.ts';
import { inFolder, inheritedCorrections, type Newcomer, predecessors } from './predecessors.ts';
import type { ReadArrival } from './read-arrivals.ts';

/** What one file does to the library. */
export interface Placement {
  read: ReadArrival;
  verdict?: Verdict;
  entry?: EntryRecord;
  /** Searchable entries that it replaces. */
  replaces: EntryRecord[];
  /** Failed entries that it makes pointless. */
  clears: EntryRecord[];
  corrections?: Corrections;
  /** A different file of its name stays in the library, and no folder tells them apart. */
  hasNamesake?: boolean;
}

/** Failures after which the original is kept, so that Unlock or Try again has something to read. */
const WORTH_KEEPING: Failure['cause'][] = ['locked', 'crashed', 'damaged'];

export function place(holdings: Holdings, read: ReadArrival): Placement {
  const { arrival, original, derived, failure } = read;
  const { id, path } = arrival.entry;
  const named = holdings.catalogue.named(fileName(path));
  // A locked file may well be another file of the same name, and is still worth unlocking.
  const clears = named.filter(
    (other) =>
      other.failure &&
      other.path === path &&
      (other.failure.cause !== 'locked' || other.content === original?.content || other.id === id || inFolder(path)),
  );
  if (failure) {
    const content = WORTH_KEEPING.includes(failure.cause) ? original?.content : undefined;
    return { read, verdict: 'failed', entry: { ...arrival.entry, content, failure }, replaces: [], clears };
  }
  if (!original) return { read, replaces: [], clears };

  const { content } = original;
  const namesakes = named.filter((other) => !other.failure);
  const isOvertaken = (other: EntryRecord): boolean => inFolder(path) && other.id > id;
  if (namesakes.some((other) => other.path === path && (other.content === content || isOvertaken(other)))) {
    return { read, verdict: 'unchanged', replaces: [], clears };
  }

  const entry = { ...arrival.entry, content };
  const record = derived?.record ?? holdings.find(content)?.record;
  if (!record) return { read, verdict: 'added', entry, replaces: [], clears };
  const newcomer: Newcomer = { entry, record, textKeys: derived?.segment.textKeys ?? holdings.textKeys(content) };
  const replaces = predecessors(holdings, arrival.drop, newcomer, namesakes);
  if (replaces.length > 0) {
    const corrections = inheritedCorrections(holdings, replaces[0], newcomer);
    return { read, verdict: 'changed', entry, replaces, clears, corrections };
  }
  const hasNamesake = namesakes.some((other) => other.content !== content && !(inFolder(path) && inFolder(other.path)));
  return { read, verdict: 'added', entry, replaces, clears, hasNamesake };
}

/** One change for files with different paths. Each content is stored once. */
export function changeFor(holdings: Holdings, placements: Placement[]): Change {
  const originals = new Map<string, Put>();
  const documents = new Map<string, Derived>();
  const corrections = new Map<string, Corrections>();
  for (const { entry, read, corrections: inherited } of placements) {
    if (!entry?.content || !read.original) continue;
    const { content, bytes } = read.original;
    // A failed entry may be one whose original was lost, so only a searchable one vouches for it.
    if (!holdings.find(content)) originals.set(content, originalRecord(content, bytes));
    if (read.derived && !holdings.find(content) && !documents.has(content)) documents.set(content, read.derived);
    if (inherited) corrections.set(content, inherited);
  }
  const lost = lostOriginals(holdings);
  for (const { content, bytes } of placements.flatMap(({ read }) => read.original ?? [])) {
    if (lost.includes(content) && holdings.find(content)) originals.set(content, originalRecord(content, bytes));
  }
  const { indexed, staged } = storing([...documents.values()]);
  return {
    entries: placements.flatMap(({ entry }) => entry ?? []),
    removals: placements.flatMap(({ replaces, clears }) => [...replaces, ...clears]),
    indexed,
    staged: [...originals.values(), ...staged],
    corrections,
    user: lost.length > 0 ? { lostOriginals: lost.filter((content) => !originals.has(content)) } : {},
  };
}
