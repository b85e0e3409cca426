import { hasVector } from '../index/vectors.ts';
import { inOrderAdded } from '../store/catalogue.ts';
import type { Holdings, Located } from '../store/holdings.ts';
import type { EntryRecord } from '../store/records.ts';
import type { Entry } from './api.ts';
import { isComplete } from './background/vacancies.ts';
import type { ImportQueue } from './import/queue.ts';

const NOTHING_READ = { tables: [], passages: 0, embedded: 0, pagesAwaitingOcr: 0, gaps: [] };

/** The stored entries, and the files that this tab is importing. */
export function listEntries(holdings: Holdings, queue: ImportQueue): Entry[] {
  const entries = new Map(holdings.catalogue.all().map((record) => [record.id, describeEntry(holdings, record)]));
  for (const { arrival, failure } of queue.unsaved.values()) {
    entries.set(arrival.entry.id, { ...arrival.entry, ...NOTHING_READ, state: 'failed', failure });
  }
  for (const [{ entry }, state] of queue.states) {
    entries.set(entry.id, { ...entry, ...NOTHING_READ, state: state === 'waiting' ? 'queued' : 'reading' });
  }
  return [...entries.values()].sort(inOrderAdded);
}

export function describeEntry(holdings: Holdings, { content, ...entry }: EntryRecord): Entry {
  const found = entry.failure ? undefined : holdings.find(content ?? '');
  if (!found) return { ...entry, ...NOTHING_READ, state: entry.failure ? 'failed' : 'reading' };
  const { id, tables, passages, pages, awaitingOcr, gaps } = found.record;
  return {
    ...entry,
    state: 'searchable',
    document: id,
    facts: holdings.facts(found.record),
    tables,
    passages,
    embedded: countEmbedded(found),
    pages,
    pagesAwaitingOcr: awaitingOcr.length,
    gaps,
  };
}

function countEmbedded({ volume, start, record }: Located): number {
  if (isComplete(volume)) return record.passages;
  let count = 0;
  for (let ordinal = 0; ordinal < record.passages; ordinal++)
    if (hasVector(volume.part.vectors, start + ordinal)) count++;
  return count;
}

/** Entries that gave no text, or have gaps. */
export function countUnreadable(holdings: Holdings): number {
  return holdings.catalogue.all().filter(({ failure, content = '' }) => {
    const record = holdings.find(content)?.record;
    return failure ?? (record && (record.gaps.length > 0 || record.passages + record.awaitingOcr.length === 0));
  }).length;
}
