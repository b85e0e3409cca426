import { put } from '../store/database.ts';
import { KEYS } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import type { LibraryApi } from './api.ts';

/** The folders that can be scanned again. The page walks them, since only it can ask for permission. */
export function folders(store: Store): Pick<LibraryApi, 'folders' | 'rememberFolder'> {
  return {
    folders: () =>
      store.database.under(KEYS.folder('')).then(
        (stored) => [...stored.values()],
        () => [],
      ),
    rememberFolder: (folder) => store.write(() => ({ puts: [put(KEYS.folder(folder.name), folder)] })),
  };
}
