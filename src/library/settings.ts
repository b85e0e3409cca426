import { DEFAULT_SEARCH_SETTINGS } from '../search/defaults.ts';
import type { Holdings } from '../store/holdings.ts';
import type { Store } from '../store/store.ts';
import type { Outcome, Settings } from './api.ts';

/** Only what the person changed is stored, so that a later version's defaults reach everything else. */
export const changedSettings = ({ user }: Holdings): Partial<Settings> | undefined =>
  user.get('settings') as Partial<Settings> | undefined;

/** Gives the same object until the settings change, since searches hang their caches on it. */
export function currentSettings({ holdings }: Store): () => Settings {
  let last: { changed?: Partial<Settings>; settings: Settings } | undefined;
  return () => {
    const changed = changedSettings(holdings);
    if (!last || last.changed !== changed)
      last = { changed, settings: { ...DEFAULT_SEARCH_SETTINGS, author: '', ...changed } };
    return last.settings;
  };
}

export async function changeSettings(store: Store, change: Partial<Settings>): Promise<Outcome> {
  if (change.fusionK !== undefined && !(Number.isFinite(change.fusionK) && change.fusionK >= 0)) {
    return { ok: false, cause: 'invalid', message: 'The fusion constant must be a number, 0 or more.' };
  }
  return store.commit((holdings) => ({ user: { settings: { ...changedSettings(holdings), ...change } } }));
}
