import { recentSearchesStore } from '../preferences.ts';

const MOST_KEPT = 6;

/** A search replaces those that were only its beginning. */
export function rememberSearch(typed: string): void {
  const query = typed.trim();
  const others = recentSearchesStore.get().filter((past) => !query.toLowerCase().startsWith(past.toLowerCase()));
  if (query) recentSearchesStore.set([query, ...others].slice(0, MOST_KEPT));
}
