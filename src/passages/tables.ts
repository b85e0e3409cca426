import type { TableBlock } from '../read/types.ts';
import { findHeader } from './header.ts';
import { guessRoles } from './roles.ts';
import type { ColumnRoles, Table } from './types.ts';

export interface Layout {
  /** Lines that are no rows: titles above the header, totals below. */
  asides: string[];
  headings: string[];
  roles: ColumnRoles;
  rows: TableBlock['rows'];
}

const TOTAL = /^(?:(?:grand |sub-?)?totals?|summe|gesamt|totale):?$/i;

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
  const body = all.slice(start).filter(({ cells }) => cells[0] !== headings[0] || lineOf(cells) !== headerLine);
  const cells = body.map((row) => row.cells);
  const roles = continues ? before.roles : guessRoles(headings, cells, isList);
  // In a list of stands, a line of totals or units is no exhibitor.
  const isAside = ({ cells: own }: (typeof all)[number]): boolean =>
    roles.stand !== undefined &&
    roles.company !== undefined &&
    ((TOTAL.test(own.find(Boolean) ?? '') && !own[roles.stand]?.match(/\d/)) ||
      !/[\p{L}\d]/u.test(`${own[roles.company] ?? ''}${own[roles.stand] ?? ''}`));
  const asides = [...all.slice(0, header ?? start), ...body.filter(isAside)].map((row) => lineOf(row.cells));
  return { asides, headings, roles, rows: body.filter((row) => !isAside(row)) };
}
