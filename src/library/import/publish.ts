import type { Saved, Store } from '../../store/store.ts';
import type { Drop } from './drop.ts';
import { changeFor, place, type Placement } from './placement.ts';
import type { ReadArrival } from './read-arrivals.ts';

/** Commits files of one drop, with different paths, and counts them in its report. `isWanted` is asked under the lock. */
export async function publish(
  store: Store,
  drop: Drop,
  reads: ReadArrival[],
  isWanted: (read: ReadArrival) => boolean,
): Promise<Saved> {
  let placements: Placement[] = [];
  const saved = await store.commit(async (holdings) => {
    placements = reads.filter(isWanted).map((read) => place(holdings, read));
    if (placements.length === 0) return undefined;
    const replacing = placements.some(({ replaces }) => replaces.length > 0);
    return {
      ...changeFor(holdings, placements),
      puts: [drop.progressAfter(placements.map(({ read }) => read.arrival))],
      trash: replacing ? await drop.restorer.claimTrash() : undefined,
    };
  });
  if (saved.ok) for (const placement of placements) tally(drop, placement);
  return saved;
}

function tally(drop: Drop, { verdict, entry, replaces, hasNamesake }: Placement): void {
  if (verdict) drop.counts[verdict]++;
  if (!entry) return;
  if (entry.failure) drop.lastFailure = { ...entry.failure, path: entry.path };
  if (hasNamesake) drop.namesakes.push(entry.path);
  drop.restorer.noteReplacement(replaces, entry);
}
