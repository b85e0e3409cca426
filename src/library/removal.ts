import { KEYS } from '../store/records.ts';
import type { Saved, Store } from '../store/store.ts';
import { fileName } from '../text/paths.ts';
import { countFiles, type Notices } from './notices.ts';
import { Restorer } from './restorer.ts';

/** A removed file stops answering at once. Its records are deleted when the offer to undo ends. */
const UNDO_MS = 30_000;

export async function removeEntries(store: Store, notices: Notices, ids: string[]): Promise<Saved> {
  const restorer = new Restorer(store);
  const { removed } = restorer;
  const saved = await store.commit(async ({ catalogue }) => {
    for (const entry of ids.flatMap((id) => catalogue.get(id) ?? [])) removed.push(entry);
    return removed.length > 0 ? { removals: removed, trash: await restorer.claimTrash() } : undefined;
  });
  if (!saved.ok) {
    restorer.release();
    return saved.cause === 'quota' ? removeWithoutRoom(store, new Set(ids)) : saved;
  }
  if (removed.length > 0) {
    const message = `Removed ${removed.length === 1 ? fileName(removed[0].path) : countFiles(removed.length)}.`;
    const notice = notices.post({ tone: 'info', message }, restorer);
    setTimeout(() => notices.dismiss(notice), UNDO_MS);
  }
  return saved;
}

/** Deletes the entries and their records outright, with no Undo. Their segments are rewritten once there is room. */
function removeWithoutRoom(store: Store, ids: Set<string>): Promise<Saved> {
  return store.delete((holdings) => {
    const { catalogue } = holdings;
    const contents = [...ids].flatMap((id) => catalogue.get(id)?.content ?? []);
    const orphans = new Set(contents.filter((content) => catalogue.holding(content).every(({ id }) => ids.has(id))));
    const textKeys = new Set([...orphans].flatMap((content) => [...holdings.textKeys(content)]));
    for (const { id } of holdings.documents()) {
      if (!orphans.has(id)) for (const key of holdings.textKeys(id)) textKeys.delete(key);
    }
    return {
      deletePrefixes: [...orphans].map(KEYS.file),
      deletes: [
        ...[...ids].map(KEYS.entry),
        ...[...orphans].map(KEYS.corrections),
        ...[...textKeys].map(KEYS.embedding),
      ],
    };
  });
}
