import { claimed } from '../../store/claims.ts';
import { type EntryRecord, type Failure, KEYS } from '../../store/records.ts';
import type { Saved, Store } from '../../store/store.ts';

const INTERRUPTED: Failure = {
  cause: 'interrupted',
  message: 'The app was closed before this file was read. Add it again.',
};

/**
 * Lists the files that a closed or crashed tab never got to. They are not read again unasked: the browser no longer
 * has them, and one of them may be what took the tab down.
 */
export function listInterrupted(store: Store): Promise<Saved> {
  const { database } = store;
  return store.commit(async ({ catalogue }) => {
    const claims = await claimed(store.tabs);
    const abandoned = (await database.names(KEYS.drop(''))).filter((id) => !claims.has(KEYS.drop(id)));
    if (abandoned.length === 0) return undefined;
    const failedPaths = new Set(catalogue.all().flatMap(({ path, failure }) => (failure ? [path] : [])));
    const entries: EntryRecord[] = [];
    for (const id of abandoned) {
      const [files = [], done] = await Promise.all([database.get(KEYS.drop(id)), database.get(KEYS.progress(id))]);
      for (const [position, file] of files.entries()) {
        if (done?.[position] || failedPaths.has(file.path)) continue;
        // A mail has its own id already when only its attachments were interrupted.
        entries.push({ ...file, id: `${file.id}-`, failure: INTERRUPTED });
        failedPaths.add(file.path);
      }
    }
    return { entries, deletes: abandoned.flatMap((id) => [KEYS.drop(id), KEYS.progress(id)]) };
  });
}
