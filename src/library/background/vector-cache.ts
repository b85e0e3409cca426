import type { Segment } from '../../index/segment.ts';
import { batches } from '../../store/batches.ts';
import { loadEmbeddings } from '../../store/embeddings.ts';
import { type Volume, vectorCache } from '../../store/volumes.ts';
import type { Store } from '../../store/store.ts';
import { fill, findVacancies } from './vacancies.ts';

const lookedUp = new WeakSet<Segment>();

/** Gives passages the vectors that the store has already: from an earlier version, another file, or before a crash. */
export async function restoreVectors(store: Store): Promise<void> {
  const { holdings, database } = store;
  const volumes = holdings.volumes.filter(({ part }) => !lookedUp.has(part.segment));
  if (volumes.length === 0) return;
  const vacancies = findVacancies(holdings, volumes);
  for (const keys of batches(vacancies.keys(), { count: 256 })) {
    const stored = await loadEmbeddings(database, keys);
    stored.forEach((embedding, position) => embedding && fill(holdings, vacancies, keys[position], embedding.vector));
  }
  for (const { part } of volumes) lookedUp.add(part.segment);
  // A merge that was under way has missed the vectors that were set meanwhile.
  return restoreVectors(store);
}

/** For when the store has gained embeddings that passages may have been waiting for. */
export function lookUpAgain({ holdings }: Store): void {
  for (const { part } of holdings.volumes) lookedUp.delete(part.segment);
}

export const isUncached = ({ part, cached, untidy }: Volume): boolean => part.vectors.filled > cached && !untidy;

/** Caches each volume's vectors in one record. A failure loses nothing: the next opening restores them, more slowly. */
export async function cacheVectors(store: Store): Promise<void> {
  let counts: [Volume, number][] = [];
  const saved = await store.commit(({ volumes }) => {
    counts = volumes.filter(isUncached).map((volume) => [volume, volume.part.vectors.filled]);
    return counts.length > 0 ? { puts: counts.map(([volume]) => vectorCache(volume)) } : undefined;
  });
  if (saved.ok) for (const [volume, filled] of counts) volume.cached = filled;
}
