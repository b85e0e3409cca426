import type { TableBlock } from '../read/types.ts';
import { HALL_WORD } from '../text/cues.ts';
import { YEAR } from './editions.ts';
import { readStandColumn } from './stands.ts';
import type { Passage, Table } from './types.ts';

const HALL_FIRST = new RegExp(`^${HALL_WORD}\\W`, 'iu');

const yearIn = (text: string): number | undefined => Number(YEAR.exec(text)?.[0]) || undefined;

/** One passage for each row, carrying its table. */
export function rowPassages(table: Table, rows: TableBlock['rows'], place: TableBlock['place']): Passage[] {
  const column = (index: number | undefined): string[] => rows.map(({ cells }) => cells[index ?? -1] ?? '');
  const { roles } = table;
  // Under "Hall / Stand", the cell "8A / P35" starts with its hall.
  const startsWithHall = HALL_FIRST.test(table.headings[roles.stand ?? -1] ?? '');
  const standCells = column(roles.stand).map((cell) =>
    startsWithHall ? cell.replace(/^(?=\w{1,3}(?:\.\d)?(?:\s*[/,]\s*|\s+)\w*\d)/, 'Hall ') : cell,
  );
  const stands = readStandColumn(standCells, column(roles.hall));
  const [shows, years] = [column(roles.show), column(roles.year)];

  return rows.map(({ cells, number }, i) => {
    const show = shows[i].replace(YEAR, '').replace(/^[\s,\p{Pd}]+|[\s,\p{Pd}]+$/gu, '');
    // A workbook often keeps one sheet for each edition.
    const year =
      yearIn(years[i]) ?? yearIn(shows[i]) ?? (roles.stand === undefined ? undefined : yearIn(place.sheet ?? ''));
    return {
      text: cells.join('\t'),
      place: number === undefined ? place : { ...place, row: number },
      row: { table, cells, stands: stands[i], ...(show && { show }), ...(year && { year }) },
    };
  });
}
