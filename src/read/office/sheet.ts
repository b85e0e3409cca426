import { paragraph, table } from '../blocks.ts';
import { withoutEntities } from '../entities.ts';
import { checkCount } from '../limits.ts';
import type { Block } from '../types.ts';

/** Collects one sheet from its cells, top to bottom. Rows count from 1 and columns from 0. */
export class Sheet {
  private readonly rows = new Map<number, string[]>();
  private readonly merges: { row: number; column: number; lastRow: number }[] = [];
  private readonly comments: Block[] = [];
  private size = 0;

  constructor(private readonly name: string | undefined) {}

  set(row: number, column: number, text: string): void {
    if (!text) return;
    let cells = this.rows.get(row);
    if (!cells) checkCount(this.rows.set(row, (cells = [])).size, 'rows');
    checkCount((this.size += Math.max(column + 1 - cells.length, 0)), 'cells');
    while (cells.length < column) cells.push('');
    cells[column] = withoutEntities(text);
  }

  merge(row: number, column: number, lastRow: number): void {
    this.merges.push({ row, column, lastRow });
  }

  comment(row: number, text: string): void {
    this.comments.push(...paragraph(text, { sheet: this.name, row, part: 'comment' }));
  }

  /** A cell that is merged downwards belongs to each of its rows, since every row is searched alone. */
  blocks(): Block[] {
    const end = [...this.rows.keys()].at(-1) ?? 0;
    for (const { row, column, lastRow } of this.merges) {
      const text = this.rows.get(row)?.[column] ?? '';
      for (let below = row + 1; below <= Math.min(lastRow, end); below++) {
        if (this.rows.has(below)) this.set(below, column, text);
      }
    }
    const rows = Array.from(this.rows, ([number, cells]) => ({ cells, number }));
    return [...table(rows, { sheet: this.name }), ...this.comments];
  }
}

/**
 * A whole number that is shown with an exponent is an ID that lost its digits, or a stand such as 3E10 that the
 * spreadsheet took for a number as it was typed.
 */
export function inFull(value: number, shown: string): string {
  if (!Number.isInteger(value)) return shown;
  const typed = /^(\d)[.,]00E\+(\d+)$/.exec(shown);
  const stand = typed && `${typed[1]}E${typed[2]}`;
  return stand && Number(stand) === value ? stand : value.toLocaleString('en', { useGrouping: false });
}
