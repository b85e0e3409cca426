import type { KeyboardEvent } from 'react';

const STEPS: Record<string, 'nextElementSibling' | 'previousElementSibling' | undefined> = {
  ArrowDown: 'nextElementSibling',
  ArrowUp: 'previousElementSibling',
};

const controlsIn = (element: Element | null | undefined): HTMLElement[] => [
  ...(element?.querySelectorAll<HTMLElement>('button, input') ?? []),
];

/**
 * The arrow keys go from row to row, and Tab leaves the table after one row: otherwise a keyboard would have to pass
 * through thousands. `edges` are what has the focus just before the first row and just after the last.
 */
export function moveInTable(
  event: KeyboardEvent,
  edges: { before: HTMLElement | null; after: HTMLElement | null },
): void {
  const control = event.target as HTMLElement;
  const cell = control.closest('td');
  if (!cell) return;
  const row = cell.parentElement!;
  const step = STEPS[event.key];
  if (step) {
    event.preventDefault();
    // Counted from the end, since a row's extra button stands before those that every row has.
    const fromEnd = controlsIn(cell).reverse().indexOf(control);
    const controls = controlsIn(row[step]?.children[cell.cellIndex]).reverse();
    (controls[fromEnd] ?? controls.at(-1))?.focus();
  } else if (event.key === 'Tab' && control === controlsIn(row).at(event.shiftKey ? 0 : -1)) {
    // The browser's own Tab then goes on from the edge.
    (event.shiftKey ? edges.before : edges.after)?.focus({ preventScroll: true });
  }
}
