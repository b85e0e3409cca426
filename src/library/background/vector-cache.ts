import type { Segment } from '../../index/segment.ts';
import { batches } from '../../store/batches.ts';
import { loadEmbeddings } from '../../store/embeddings.ts';
import { type Shelf, vectorCache } from '../../store/shelves.ts';
import type { Store } from '../../store/store.ts';
import { fill, findVacancies } from './vacancies.ts';

const lookedUp = new WeakSet<Segment>();

/** Gives passages the vectors that the store has already: from an earlier version, another file, or before a crash. */
export async function restoreVectors({ holdings, database }: Store): Promise<void> {
  const shelves = holdings.shelves.filter(({ part }) => !lookedUp.has(part.segment));
  const vacancies = findVacancies(holdings, shelves);
  for (const keys of batches(vacancies.keys(), { count: 256 })) {
    const stored = await loadEmbeddings(database, keys);
    stored.forEach((embedding, position) => embedding && fill(holdings, vacancies, keys[position], embedding.vector));
  }
  for (const { part } of shelves) lookedUp.add(part.segment);
}

export const isUncached = ({ part, cached, untidy }: Shelf): boolean => part.vectors.filled > cached && !untidy;

/** Caches each shelf's vectors in one record. A failure loses nothing: the next opening restores them, more slowly. */
export async function cacheVectors(store: Store): Promise<void> {
  let counts: [Shelf, number][] = [];
  const saved = await store.commit(({ shelves }) => {
    counts = shelves.filter(isUncached).map((shelf) => [shelf, shelf.part.vectors.filled]);
    return counts.length > 0 ? { puts: counts.map(([shelf]) => vectorCache(shelf)) } : undefined;
  });
  if (saved.ok) for (const [shelf, filled] of counts) shelf.cached = filled;
}
