import { claim } from '../../store/claims.ts';
import { type Contents, type Item, STEPS } from '../../store/pack/items.ts';
import { Refusal } from '../../store/pack/refusal.ts';
import { KEYS } from '../../store/records.ts';
import { storageFailure } from '../../store/storage-failure.ts';
import type { Store } from '../../store/store.ts';
import { fileName } from '../../text/paths.ts';
import type { Notice, Outcome } from '../api.ts';
import { lookUpAgain } from '../background/vector-cache.ts';
import { countFiles, type Notices } from '../notices.ts';
import { Restorer } from '../restorer.ts';
import { merge, type Merge } from './merge.ts';
import { ERASED, stage, Stopped } from './stage.ts';

/** Brings in the rest of a pack. One commit publishes all of it, after its last byte has been authenticated. */
export async function openPack(
  store: Store,
  notices: Notices,
  contents: Contents,
  items: AsyncIterable<Item>,
): Promise<Outcome> {
  const trash = KEYS.trash(crypto.randomUUID());
  const release = await claim(store.tabs, trash);
  const restorer = new Restorer(store);
  let merged: Merge | undefined;
  try {
    const staged = await stage(store, contents, items, trash);
    const saved = await store.commit(async (holdings) => {
      if (!(await store.database.get(trash))) return undefined;
      merged = merge(holdings, staged);
      return { ...merged.change, trash: await restorer.claimTrash() };
    });
    if (!saved.ok || !merged) throw new Stopped(saved.ok ? ERASED : saved);
  } catch (error) {
    restorer.release();
    return failureOf(error);
  } finally {
    release();
  }

  lookUpAgain(store);
  for (const { old, by } of merged.replaced) restorer.noteReplacement(old, by);
  if (merged.replaced.length === 0) restorer.release();
  notices.post(announcement(merged, contents), merged.replaced.length > 0 ? restorer : undefined);
  for (const message of disagreements(merged)) notices.post({ tone: 'error', message });
  return { ok: true, value: undefined };
}

export function failureOf(error: unknown): Outcome & { ok: false } {
  if (error instanceof Stopped) return error.outcome;
  // Data that is authentic but not of the right shape fails wherever it is first used.
  const refusal = error instanceof TypeError ? new Refusal('altered') : error;
  return refusal instanceof Refusal
    ? { ok: false, cause: refusal.cause, message: refusal.message }
    : storageFailure(error);
}

function names(paths: string[]): string {
  const first = paths.slice(0, 3).map(fileName).join(', ');
  return paths.length > 3 ? `${first} and ${countFiles(paths.length - 3)} more` : first;
}

function announcement({ added, replaced, unchanged }: Merge, { steps }: Contents): Omit<Notice, 'id' | 'undo'> {
  const failed = added.filter(({ failure }) => failure).length;
  const sameSteps = Object.entries(STEPS).every(([step, version]) => steps[step as keyof typeof STEPS] === version);
  const sentences = [
    'Opened the pack.',
    !sameSteps && 'Another version of Standfinder made it, so its files are being prepared again.',
    replaced.length > 0 && `Replaced the earlier version of ${names(replaced.map(({ by }) => by.path))}.`,
  ];
  return {
    tone: 'info',
    message: sentences.filter(Boolean).join(' '),
    report: { added: added.length - failed, changed: replaced.length, unchanged, failed, missing: [] },
  };
}

/** These stay on the screen until they are dismissed. */
function disagreements({ overtaken, disputed }: Merge): string[] {
  return [
    ...(overtaken.length > 0 ? [`Kept your newer version of ${names(overtaken)}, not the pack’s.`] : []),
    ...(disputed.length > 0 ? [`Kept your own corrections to ${names(disputed)}, where the pack has others.`] : []),
  ];
}
