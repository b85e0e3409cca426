import { headsAisles, headsLevels } from './role-headings.ts';
import type { LaidRow } from './tables.ts';
import type { Table } from './types.ts';

/** The rows with a piece from one column joined to the cell of another, where `join` finds that they fit. */
function joinColumns(
  rows: LaidRow[],
  [from, to = -1]: [number, number | undefined],
  join: (piece: string, cell: string) => string | undefined,
): LaidRow[] {
  if (from < 0 || to < 0) return rows;
  return rows.map((row) => {
    const joined = join(row.cells[from] ?? '', row.cells[to] ?? '');
    return joined ? { ...row, cells: row.cells.with(to, joined) } : row;
  });
}

/**
 * Puts together what a list spreads over several columns. Aisle C and number 12 are stand C12. Hall 4 and level 1 are
 * hall 4.1, but only where some hall has two levels: otherwise the level tells no stands apart.
 */
export function joinSplitStands(rows: LaidRow[], { headings, roles: { stand, hall } }: Table): LaidRow[] {
  const withAisles = joinColumns(rows, [headings.findIndex(headsAisles), stand], (aisle, number) =>
    /^\d{0,2}\p{L}{1,2}$/u.test(aisle) && /^\d+\p{L}?(?![\p{L}\d])/u.test(number) ? aisle + number : undefined,
  );
  const withLevels = joinColumns(withAisles, [headings.findIndex(headsLevels), hall], (level, name) =>
    /^\d$/.test(level) && /^\D*\d+$/.test(name) ? `${name}.${level}` : undefined,
  );
  const countHalls = (all: LaidRow[]): number => new Set(all.map(({ cells }) => cells[hall ?? -1])).size;
  return withLevels !== withAisles && countHalls(withLevels) > countHalls(withAisles) ? withLevels : withAisles;
}
