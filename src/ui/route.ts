import { createStore } from './store.ts';

export const SCREENS = ['search', 'library', 'ready', 'evaluation', 'settings'] as const;
export type ScreenName = (typeof SCREENS)[number];

/** The query outlives a visit to another screen. */
interface Route {
  screen: ScreenName;
  query: string;
}

/** A pause this long in typing ends one search, so that Back steps through searches and not through letters. */
const NEW_SEARCH_AFTER_MS = 2000;
/** A change to the history holds up the keystroke that makes it, and Safari allows only ten a second. */
const WRITE_AFTER_MS = 200;

export const searchHref = (query: string): string => `#${new URLSearchParams({ q: query })}`;

function readRoute(lastQuery: string): Route {
  const fragment = location.hash.slice(1);
  const screen = SCREENS.find((name) => name === fragment);
  if (screen) return { screen, query: lastQuery };
  return { screen: 'search', query: new URLSearchParams(fragment).get('q') ?? '' };
}

export const routeStore = createStore(readRoute(''));

let typedAt = -Infinity;
let pendingWrite: number | undefined;

addEventListener('popstate', () => {
  clearTimeout(pendingWrite);
  typedAt = -Infinity;
  routeStore.set(readRoute(routeStore.get().query));
});

/** Runs a search as a step of its own in the history. */
export function goToSearch(query: string): void {
  clearTimeout(pendingWrite);
  typedAt = -Infinity;
  history.pushState(null, '', searchHref(query));
  routeStore.set({ screen: 'search', query });
}

/** Runs a search as it is typed. */
export function typeQuery(query: string): void {
  clearTimeout(pendingWrite);
  const now = performance.now();
  const isNew = now - typedAt > NEW_SEARCH_AFTER_MS;
  typedAt = now;
  routeStore.set({ screen: 'search', query });
  if (isNew) history.pushState(null, '', searchHref(query));
  else pendingWrite = window.setTimeout(() => history.replaceState(null, '', searchHref(query)), WRITE_AFTER_MS);
}
