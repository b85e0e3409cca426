import { createStore, type Store } from './store.ts';

const PREFIX = 'standfinder.';
const resets: (() => void)[] = [];

/** Where the browser denies storage, a preference lasts until the page closes. */
function withStorage<T>(act: (storage: Storage) => T): T | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

function createPreference<T>(name: string, initial: T): Store<T> {
  const key = PREFIX + name;
  const store = createStore(withStorage((storage) => JSON.parse(storage.getItem(key) ?? 'null') as T) ?? initial);
  store.subscribe(() =>
    withStorage((storage) =>
      store.get() === initial ? storage.removeItem(key) : storage.setItem(key, JSON.stringify(store.get())),
    ),
  );
  resets.push(() => store.set(initial));
  return store;
}

export type Theme = 'system' | 'light' | 'dark';

export const themeStore = createPreference<Theme>('theme', 'system');
/** Kept, so that a reload in front of a customer shows nothing new. */
export const customerViewStore = createPreference('customer-view', false);
export const recentSearchesStore = createPreference<string[]>('recent-searches', []);
export const sampleAddedStore = createPreference('sample-added', false);

export function forgetPreferences(): void {
  for (const reset of resets) reset();
}
