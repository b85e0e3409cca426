import { flushSync } from 'react-dom';
import { openedStore } from '../opened-source.ts';
import { goToSearch, routeStore } from '../route.ts';

export const SEARCH_BOX_ID = 'search-box';

export function focusSearchBox(): void {
  const { screen, query } = routeStore.get();
  flushSync(() => (screen === 'search' ? openedStore.set(undefined) : goToSearch(query)));
  const box = document.getElementById(SEARCH_BOX_ID) as HTMLInputElement;
  box.focus();
  box.select();
}

/** Runs a query from a control that its results will replace, so the focus goes back to the search box. */
export function runQuery(query: string): void {
  goToSearch(query);
  document.getElementById(SEARCH_BOX_ID)?.focus();
}

/** Where the arrow keys stop within `container`, as far as they are on show. */
export function stopsIn(container: ParentNode): HTMLElement[] {
  return [...container.querySelectorAll<HTMLElement>('[data-stop]')].filter((stop) => stop.offsetParent);
}

/** Up and down go through one ranking, or one list of questions; left and right cross to the next. */
export function moveFocus(from: HTMLElement, key: string): boolean {
  const columns = [...document.querySelectorAll('[data-stops]')].map(stopsIn).filter((stops) => stops.length > 0);
  const here = from.closest('li')?.querySelector<HTMLElement>('[data-stop]');
  const column = columns.findIndex((stops) => here && stops.includes(here));
  const step = { ArrowDown: [0, 1], ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowLeft: [-1, 0] }[key];
  if (!here || column < 0 || !step) return false;
  const stops = columns[column + step[0]] ?? [here];
  const row = columns[column].indexOf(here) + step[1];
  (row < 0 ? document.getElementById(SEARCH_BOX_ID) : stops[Math.min(row, stops.length - 1)])?.focus();
  return true;
}
