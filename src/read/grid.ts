import type { Rows } from './blocks.ts';
import { checkCount } from './limits.ts';

export interface SpanningCell {
  text: string;
  columns?: number;
  rows?: number;
}

/** HTML's own limit on a column span. */
const WIDEST = 1000;

/**
 * Lays out cells that span rows and columns. A cell that spans rows is repeated in each, since every row is searched
 * alone: a stand merged over its three sharers belongs to all three. One that spans columns stands in the first.
 */
export function layOut(source: SpanningCell[][]): Rows {
  const grid = source.map((): (string | undefined)[] => []);
  let size = 0;
  source.forEach((cells, top) => {
    let left = 0;
    for (const cell of cells) {
      while (grid[top][left] !== undefined) left++;
      const columns = Math.min(Math.max(cell.columns || 1, 1), WIDEST);
      for (const row of grid.slice(top, top + Math.max(cell.rows || 1, 1))) {
        for (let column = 0; column < columns; column++) row[left + column] = column === 0 ? cell.text : '';
        checkCount((size += columns), 'cells');
      }
      left += columns;
    }
  });
  return grid.map((cells) => ({ cells: Array.from(cells, (cell) => cell ?? '') }));
}
