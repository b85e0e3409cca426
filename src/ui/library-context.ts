import { proxy, type Remote } from 'comlink';
import { useEffect, useState } from 'react';
import type { Entry, LibraryApi, Settings, Status } from '../library/api.ts';
import { connectLibrary } from '../library/connect.ts';
import { createStore, useStore, useStoreValue } from './store.ts';

/** The page's one connection. It opens as this module loads, so that the library opens while React starts. */
export const library: Remote<LibraryApi> = connectLibrary();

export const statusStore = createStore<Status>({
  phase: 'opening',
  drops: 0,
  files: 0,
  passages: 0,
  embedded: 0,
  unreadable: 0,
  revision: 0,
  paused: false,
  model: { name: '', backend: 'loading' },
  notices: [],
});

void library.watch(proxy(statusStore.set));

/** Renders on every change, which is many times a second during an import. */
export function useStatus(): Status {
  return useStore(statusStore);
}

/** Renders only when the selected value changes. */
export function useStatusOf<T extends string | number | boolean | undefined>(select: (status: Status) => T): T {
  return useStoreValue(statusStore, select);
}

/**
 * What `read` gives, read again whenever the library changes, one read at a time.
 * `read` must keep its identity between renders.
 */
export function useLibraryValue<T>(read: () => Promise<T>): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let revision: number | undefined;
    let reading = false;
    let wanted = true;
    async function refresh(): Promise<void> {
      const status = statusStore.get();
      if (reading || !wanted || status.phase === 'opening' || status.revision === revision) return;
      revision = status.revision;
      reading = true;
      const next = await read();
      reading = false;
      if (wanted) setValue(next);
      void refresh();
    }
    void refresh();
    const unsubscribe = statusStore.subscribe(() => void refresh());
    return () => {
      wanted = false;
      unsubscribe();
    };
  }, [read]);
  return value;
}

const readEntries = (): Promise<Entry[]> => library.entries();
const readSettings = (): Promise<Settings> => library.settings();

export const useEntries = (): Entry[] | undefined => useLibraryValue(readEntries);
export const useSettings = (): Settings | undefined => useLibraryValue(readSettings);
