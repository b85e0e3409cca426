import { share } from '../read/layout/geometry.ts';
import { hasLegalForm, holdsStand, isFigure, isHall, isHallWord, isName, looksLikeStand } from './cell-kinds.ts';
import { isYear, yearOfCell } from './editions.ts';
import { headsAisles, headsDetails, headsNumbers, roleOfHeading } from './role-headings.ts';
import type { ColumnRole, ColumnRoles } from './types.ts';

const SAMPLE = 300;
/** Years further apart than this are when companies were founded, not editions. */
const WIDEST_HISTORY = 15;

type Test = (cells: string[], column: number) => boolean;

const distinctness = (cells: string[]): number => new Set(cells).size / (cells.length || 1);
const hasDigit = (cell: string): boolean => /\d/.test(cell);
const areCodes = (cells: string[]): boolean => share(cells, (cell) => /^\S*\d\S*$/.test(cell)) >= 0.5;
const hasLegalForms = (cells: string[]): boolean => share(cells, hasLegalForm) >= 0.15;

function areEditions(cells: string[]): boolean {
  const years = cells.flatMap((cell) => yearOfCell(cell) ?? []);
  return years.length >= cells.length * 0.9 && Math.max(...years) - Math.min(...years) <= WIDEST_HISTORY;
}

/** What a column's values must be like for its heading to be believed. */
const FITS: Record<ColumnRole, (cells: string[]) => boolean> = {
  company: (cells) => share(cells, isName) >= 0.6,
  stand: (cells) => share(cells, holdsStand) >= 0.25,
  hall: (cells) => share(cells, (cell) => cell.length <= 60) >= 0.6,
  show: (cells) => share(cells, isName) >= 0.8 && (cells.length < 8 || distinctness(cells) <= 0.5),
  year: areEditions,
  size: (cells) => share(cells, hasDigit) >= 0.5,
  fee: (cells) => share(cells, isFigure) >= 0.5,
};

/** Stand numbers differ from row to row and are seldom round, which tells them from sizes and fees. */
const isStandNumbers = (cells: string[]): boolean =>
  share(cells, (cell) => /^\d{2,5}$/.test(cell) && !isYear(cell)) >= 0.7 &&
  distinctness(cells) > 0.5 &&
  share(cells, (cell) => cell.endsWith('0')) < 0.4;

/** The filled cells of each column, from rows spread over the table. */
function sampleColumns(rows: string[][]): string[][] {
  const step = Math.ceil(rows.length / SAMPLE);
  const sample = rows.filter((_, i) => i % step === 0);
  const width = Math.max(0, ...sample.map((cells) => cells.length));
  return Array.from({ length: width }, (_, column) => sample.map((cells) => cells[column] ?? '').filter(Boolean));
}

/**
 * Recognises columns by their headings, then by their values. `isList` says that the file calls itself a list of
 * exhibitors, which is what it takes to read bare numbers with no heading as stands.
 */
export function guessRoles(headings: string[], rows: string[][], isList: boolean): ColumnRoles {
  const columns = sampleColumns(rows);
  const roles: ColumnRoles = {};
  const take = (role: ColumnRole, test: Test): void => {
    const column = columns.findIndex(
      (cells, i) => cells.length > 0 && !Object.values(roles).includes(i) && test(cells, i),
    );
    if (column >= 0) roles[role] ??= column;
  };
  const named = headings
    .flatMap((heading, column) => [roleOfHeading(heading) ?? []].flat().map((it) => ({ ...it, column })))
    .sort((a, b) => a.rank - b.rank);
  const takeNamed = (which: typeof named, test: Test = () => true): void => {
    for (const { column, role } of which) take(role, (cells, i) => i === column && FITS[role](cells) && test(cells, i));
  };
  const weakly = (role: ColumnRole): typeof named => named.filter((it) => it.weak && it.role === role);

  takeNamed(named.filter(({ weak }) => !weak));
  // After "Aisle", "No." is the stand's number and not the row's.
  take('stand', (_, i) => headsAisles(headings[i - 1]) && headsNumbers(headings[i]));
  takeNamed(weakly('stand'), (cells) => share(cells, looksLikeStand) >= 0.5 || (isList && isStandNumbers(cells)));
  // "Hall 002/D10" under the heading "Hall" is the stand as well.
  if (
    roles.stand === undefined &&
    share(columns[roles.hall ?? -1] ?? [], (cell) => /\d\W+\p{L}+\W?\d/u.test(cell)) >= 0.5
  ) {
    roles.stand = roles.hall;
    delete roles.hall;
  }

  const hasCompanies =
    roles.company !== undefined || isList || weakly('company').length > 0 || columns.some(hasLegalForms);
  if (hasCompanies) take('stand', (cells) => share(cells, looksLikeStand) >= 0.6 && distinctness(cells) > 0.2);
  if (isList && headings.length === 0) take('stand', isStandNumbers);
  // "Account" and "Name" may head people, tiers or sectors: legal forms in the cells say more than they do.
  takeNamed(weakly('company'), hasLegalForms);
  take('company', (cells) => hasLegalForms(cells) && FITS.company(cells));
  if (roles.stand !== undefined || isList) takeNamed(weakly('company'));
  if (roles.stand === undefined) return roles;

  take('hall', (cells, i) => share(cells, isHall) >= 0.6 || (isHallWord(headings[i]) && areCodes(cells)));
  takeNamed(weakly('hall'));
  // Every trade has its own word for its exhibitors, "Winery" or "Gallery", and puts them in one of its first columns.
  const mayName = (i: number): boolean => !headings[i] || (i < 3 && !headsDetails(headings[i]));
  take('company', (cells, i) => mayName(i) && FITS.company(cells) && distinctness(cells) > 0.6 && !areCodes(cells));
  take('year', (cells, i) => !headings[i] && share(cells, isYear) === 1 && areEditions(cells));
  return roles;
}

/**
 * The roles again for each further stand column, as in "Stand 2023, Stand 2024" or "Booth 1, Booth 2". Each makes a
 * table of its own, with the size and fee that are headed by the same number.
 */
export function everyStandColumn(headings: string[], roles: ColumnRoles): ColumnRoles[] {
  const numberIn = (heading: string): string | undefined => /\d+\s*$|^\d+/.exec(heading)?.[0].trim();
  const withoutNumber = (heading = ''): string => heading.replace(/[\d\s_]+/g, '').toLowerCase();
  const like = (column?: number): number[] =>
    headings.flatMap((heading, i) =>
      column !== undefined && withoutNumber(heading) === withoutNumber(headings[column]) ? [i] : [],
    );
  const stands = like(roles.stand).filter((column) => roleOfHeading(headings[column])?.role === 'stand');
  if (stands.length < 2) return [roles];
  return stands.map((stand) => {
    const own: ColumnRoles = { ...roles, stand };
    for (const role of ['hall', 'size', 'fee'] as const) {
      const column = like(roles[role]).find((i) =>
        [numberIn(headings[stand]), undefined].includes(numberIn(headings[i])),
      );
      if (column === undefined) delete own[role];
      else own[role] = column;
    }
    return own;
  });
}
