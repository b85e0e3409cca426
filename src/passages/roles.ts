import { hasLegalForm, holdsStand, isHall, isName, isNumeric, isYear, looksLikeStand, share } from './cell-kinds.ts';
import { roleOfHeading } from './role-headings.ts';
import type { ColumnRole, ColumnRoles } from './types.ts';

const SAMPLE = 300;

const distinctness = (cells: string[]): number => new Set(cells).size / (cells.length || 1);
const hasDigit = (cell: string): boolean => /\d/.test(cell);

/** What a column's values must be like for its heading to be believed. */
const FITS: Record<ColumnRole, (cells: string[]) => boolean> = {
  company: (cells) => share(cells, isName) >= 0.6,
  stand: (cells) => share(cells, holdsStand) >= 0.25,
  hall: (cells) => share(cells, (cell) => cell.length <= 60) >= 0.6,
  show: (cells) => share(cells, isName) >= 0.8 && (cells.length < 8 || distinctness(cells) <= 0.5),
  year: (cells) => share(cells, (cell) => /(?<!\d)(?:19|20)\d\d(?!\d)/.test(cell)) >= 0.6,
  size: (cells) => share(cells, hasDigit) >= 0.5,
  fee: (cells) => share(cells, hasDigit) >= 0.5,
};

/** Stand numbers differ from row to row and are seldom round, which tells them from sizes and fees. */
const isStandNumbers = (cells: string[]): boolean =>
  share(cells, (cell) => /^\d{2,5}$/.test(cell) && !isYear(cell)) >= 0.7 &&
  distinctness(cells) > 0.5 &&
  share(cells, (cell) => cell.endsWith('0')) < 0.4;

/**
 * Recognises columns by their headings, then by their values. `isList` says that the file calls itself a list of
 * exhibitors, which is what it takes to read bare numbers with no heading as stands.
 */
export function guessRoles(headings: string[], rows: string[][], isList: boolean): ColumnRoles {
  const step = Math.ceil(rows.length / SAMPLE);
  const sample = rows.filter((_, i) => i % step === 0);
  const width = Math.max(0, ...sample.map((cells) => cells.length));
  const columns = Array.from({ length: width }, (_, column) =>
    sample.map((cells) => cells[column] ?? '').filter(Boolean),
  );
  const roles: ColumnRoles = {};
  const isFree = (column: number): boolean => !Object.values(roles).includes(column) && columns[column]?.length > 0;
  const take = (role: ColumnRole, test: (cells: string[], column: number) => boolean): void => {
    const column = columns.findIndex((cells, i) => isFree(i) && test(cells, i));
    if (column >= 0) roles[role] ??= column;
  };

  const named = headings.flatMap((heading, column) => ({ column, ...roleOfHeading(heading) }));
  named.sort((a, b) => (a.rank ?? Infinity) - (b.rank ?? Infinity));
  const byHeading = (wanted: ColumnRole | undefined, weakly: boolean, test = (_: string[]): boolean => true): void => {
    for (const { column, role, weak } of named) {
      if (role && weak === weakly && role === (wanted ?? role))
        take(role, (cells, i) => i === column && FITS[role](cells) && test(cells));
    }
  };
  byHeading(undefined, false);
  byHeading('stand', true, (cells) => share(cells, looksLikeStand) >= 0.5 || (isList && isStandNumbers(cells)));
  // "Hall 002/D10" under the heading "Hall" is the stand as well.
  if (
    roles.stand === undefined &&
    share(columns[roles.hall ?? -1] ?? [], (cell) => /\d\W+\p{L}+\W?\d/u.test(cell)) >= 0.5
  ) {
    roles.stand = roles.hall;
    delete roles.hall;
  }

  const hasCompanies =
    roles.company !== undefined || isList || columns.some((cells) => share(cells, hasLegalForm) >= 0.15);
  if (hasCompanies) take('stand', (cells) => share(cells, looksLikeStand) >= 0.6 && distinctness(cells) > 0.2);
  if (isList && headings.length === 0) take('stand', isStandNumbers);
  if (roles.stand !== undefined || hasCompanies) byHeading('company', true);
  take('company', (cells) => share(cells, hasLegalForm) >= 0.15 && FITS.company(cells));
  if (roles.stand === undefined) return roles;
  take('hall', (cells) => share(cells, isHall) >= 0.6);
  take(
    'company',
    (cells, i) => !headings[i] && FITS.company(cells) && distinctness(cells) > 0.6 && share(cells, isNumeric) < 0.2,
  );
  take('year', (cells, i) => !headings[i] && share(cells, isYear) === 1 && new Set(cells).size <= 6);
  return roles;
}
