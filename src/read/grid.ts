import { table, textOf } from './blocks.ts';
import { checkCount } from './limits.ts';
import type { Block } from './types.ts';

export interface SpanningCell {
  blocks: Block[];
  columns?: number;
  rows?: number;
}

/** HTML's own limit on a column span. */
const WIDEST = 1000;

/**
 * Lays out a document's table. A cell that spans rows is repeated in each, since every row is searched alone: a stand
 * merged over its three sharers belongs to all three. One that spans columns stands in the first. A table of one row
 * or one column, or with another inside it, only places things on the page, and gives its contents as they are.
 */
export function layOut(source: SpanningCell[][]): Block[] {
  const contents = source.flat().flatMap((cell) => cell.blocks);
  const framing = source.length < 2 || source.every((cells) => cells.length < 2);
  if (framing || contents.some((block) => block.kind === 'table')) return contents;

  const grid = source.map((): (string | undefined)[] => []);
  let size = 0;
  source.forEach((cells, top) => {
    let left = 0;
    for (const cell of cells) {
      while (grid[top][left] !== undefined) left++;
      const text = textOf(cell.blocks);
      const columns = Math.min(Math.max(cell.columns || 1, 1), WIDEST);
      for (const row of grid.slice(top, top + Math.max(cell.rows || 1, 1))) {
        for (let column = 0; column < columns; column++) row[left + column] = column === 0 ? text : '';
        checkCount((size += columns), 'cells');
      }
      left += columns;
    }
  });
  const rows = grid.filter((_, top) => source[top].some((cell) => cell.blocks.length > 0));
  return table(rows.map((cells) => ({ cells: Array.from(cells, (cell) => cell ?? '') })));
}
