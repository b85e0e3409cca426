import type { TableBlock } from '../read/types.ts';
import { findHeader } from './header.ts';
import { guessRoles } from './roles.ts';
import type { ColumnRoles, Table } from './types.ts';

export interface Layout {
  /** Lines above the header. */
  titles: string[];
  headings: string[];
  roles: ColumnRoles;
  rows: TableBlock['rows'];
}

export const lineOf = (cells: string[]): string => [...new Set(cells.filter(Boolean))].join(' · ');

const widthOf = (rows: TableBlock['rows']): number =>
  rows.reduce((width, { cells }) => Math.max(width, cells.length), 0);

/** Finds a table's titles, header and column roles. `before` is the table that ended the page before, if any. */
export function layOut(block: TableBlock, isList: boolean, before?: Table): Layout {
  const all = block.rows
    .map((row) => ({ ...row, cells: row.cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
  const { header, start } = findHeader({ ...block, rows: all });
  const own = block.headings ?? (header === undefined ? [] : all[header].cells);
  const continues =
    before?.roles.stand !== undefined && before.headings.length === widthOf(all) && header === undefined;
  const headings = continues ? before.headings : own;

  // A long list repeats its header on every printed page.
  const headerLine = lineOf(headings);
  const rows = all.slice(start).filter(({ cells }) => cells[0] !== headings[0] || lineOf(cells) !== headerLine);
  const cells = rows.map((row) => row.cells);
  const roles = continues ? before.roles : guessRoles(headings, cells, isList);
  return { titles: all.slice(0, header ?? start).map((row) => lineOf(row.cells)), headings, roles, rows };
}
