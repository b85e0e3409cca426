import { companyKeys, PRINTED_LEGAL_FORM } from '../text/company.ts';
import { isName } from './cell-kinds.ts';
import { headsCoExhibitors, headsStatus } from './role-headings.ts';
import type { LaidRow } from './tables.ts';
import type { Table } from './types.ts';

/** The comma of "Tern, Inc." separates nothing. */
const SEPARATOR = new RegExp(String.raw`[;|\n]|,(?!\s*${PRINTED_LEGAL_FORM})`, 'u');
/** Such a column may only say whether the row's own company is a co-exhibitor. */
const FLAG = /^(?:yes|no|true|false|ja|nein|wahr|falsch|oui|non|s[iíì]|none|tb[acd]|main\b.*|co-?ex.*|\d+ .*ors?)$/i;

/** Gives each company in a "Co-exhibitors" column a row of its own, with its host's place but not its size or fee. */
export function withCoExhibitors(rows: LaidRow[], { headings, roles }: Table): LaidRow[] {
  const { company, stand, hall, show, year } = roles;
  const inherited = headings.map((heading, i) => [stand, hall, show, year].includes(i) || headsStatus(heading));
  const column = headings.findIndex(headsCoExhibitors);
  if (column < 0 || column === company || company === undefined || stand === undefined) return rows;
  const booking = (name: string, cells: string[]): string => `${companyKeys(name)[0]}\t${cells[stand]}`;
  const listed = new Set(rows.map(({ cells }) => booking(cells[company] ?? '', cells)));
  return rows.flatMap((row) => {
    const names = (row.cells[column] ?? '').split(SEPARATOR).map((name) => name.trim());
    const place = row.cells.map((cell, i) => (inherited[i] ? cell : ''));
    const guests = names.filter((name) => isName(name) && !FLAG.test(name) && !listed.has(booking(name, row.cells)));
    return [row, ...guests.map((name) => ({ ...row, cells: place.with(company, name) }))];
  });
}
