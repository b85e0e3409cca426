import type { Source } from '../search/types.ts';
import { routeStore } from './route.ts';
import { createStore } from './store.ts';

interface OpenedSource {
  source: Source;
  /** What to highlight. */
  query: string;
  /** Where the focus returns. */
  opener: Element | null;
}

/** What the viewer shows. */
export const openedStore = createStore<OpenedSource | undefined>(undefined);

export function openSource(source: Source, query: string): void {
  openedStore.set({ source, query, opener: document.activeElement });
}

export function closeSource(): void {
  const opener = openedStore.get()?.opener;
  openedStore.set(undefined);
  if (opener instanceof HTMLElement) requestAnimationFrame(() => opener.focus());
}

// Left open, the last exhibitor's contract would stand beside the next one's answer.
routeStore.subscribe(() => openedStore.set(undefined));
