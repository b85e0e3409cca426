import type { TableBlock } from '../read/types.ts';
import { isHall } from './cell-kinds.ts';
import { isYear } from './editions.ts';
import { findHeader } from './header.ts';
import { guessRoles } from './roles.ts';
import { isTotal } from './totals.ts';
import type { ColumnRoles, Table } from './types.ts';

export interface LaidRow {
  cells: string[];
  number?: number;
  /** The last lines above it that hold only a hall or only a year. */
  under?: { hall?: string; year?: string };
}

export interface Layout {
  /** Lines that are no rows: titles above the header, totals below. */
  asides: string[];
  headings: string[];
  roles: ColumnRoles;
  rows: LaidRow[];
}

export const lineOf = (cells: string[]): string => [...new Set(cells.filter(Boolean))].join(' · ');

const widthOf = (rows: LaidRow[]): number => rows.reduce((width, { cells }) => Math.max(width, cells.length), 0);

/** A list that is printed in several columns side by side, as one: "Stand, Company, Stand, Company". */
function unfold(headings: string[], rows: LaidRow[]): Pick<Layout, 'headings' | 'rows'> {
  const period = headings.indexOf(headings[0], 1);
  const repeats = period > 1 && headings[0] && headings.every((heading, i) => heading === headings[i % period]);
  if (!repeats) return { headings, rows };
  const starts = Array.from({ length: Math.ceil(headings.length / period) }, (_, i) => i * period);
  const unfolded = starts.flatMap((start) =>
    rows.map((row) => ({ ...row, cells: row.cells.slice(start, start + period) })),
  );
  return { headings: headings.slice(0, period), rows: unfolded.filter(({ cells }) => cells.some(Boolean)) };
}

/** Takes out of a list of stands the lines that are no exhibitors: totals, units, and halls or years that head a section. */
function setAside(all: LaidRow[], { company, stand }: ColumnRoles): { rows: LaidRow[]; asides: LaidRow[] } {
  if (company === undefined || stand === undefined) return { rows: all, asides: [] };
  const [rows, asides]: LaidRow[][] = [[], []];
  let under: LaidRow['under'];
  for (const row of all) {
    const { cells } = row;
    const first = cells.find(Boolean) ?? '';
    const isSection =
      (isHall(first) || (isYear(first) && !cells[stand])) && cells.every((cell) => !cell || cell === first);
    if (isSection) under = { ...under, [isYear(first) ? 'year' : 'hall']: first };
    const isBlank = !/[\p{L}\d]/u.test(`${cells[company] ?? ''}${cells[stand] ?? ''}`);
    if (isSection || isBlank || isTotal(cells, rows, company, stand)) asides.push(row);
    else rows.push(under ? { ...row, under } : row);
  }
  return { rows, asides };
}

/** Finds a table's titles, header and column roles. `before` is the table that ended the page before, if any. */
export function layOut(block: TableBlock, isList: boolean, before?: Table): Layout {
  const all = block.rows
    .map((row) => ({ ...row, cells: row.cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
  const { header, start } = findHeader({ ...block, rows: all });
  const continues =
    before?.roles.stand !== undefined && before.headings.length === widthOf(all) && header === undefined;
  const printed = continues ? before.headings : (block.headings ?? (header === undefined ? [] : all[header].cells));

  // A long list repeats its header on every printed page.
  const headerLine = lineOf(printed);
  const body = all.slice(start).filter(({ cells }) => cells[0] !== printed[0] || lineOf(cells) !== headerLine);
  const { headings, rows: unfolded } = unfold(printed, body);
  const roles = continues
    ? before.roles
    : guessRoles(
        headings,
        unfolded.map(({ cells }) => cells),
        isList,
      );
  const { rows, asides } = setAside(unfolded, roles);
  return {
    asides: [...all.slice(0, header ?? start), ...asides].map(({ cells }) => lineOf(cells)),
    headings,
    roles,
    rows,
  };
}
