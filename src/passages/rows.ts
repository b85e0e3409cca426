import type { Place } from '../read/types.ts';
import { HALL_NAME, HALL_WORD } from '../text/cues.ts';
import { withCoExhibitors } from './co-exhibitors.ts';
import { YEAR, yearOfCell } from './editions.ts';
import { headsStatus } from './role-headings.ts';
import { restoreStands } from './retyped-stands.ts';
import { joinSplitStands } from './split-stands.ts';
import { readStandColumn } from './stands.ts';
import type { LaidRow } from './tables.ts';
import type { Passage, Table } from './types.ts';

const HALL_FIRST = new RegExp(`^${HALL_WORD}\\W`, 'iu');
const NAMED_HALL = new RegExp(
  String.raw`(?<!\p{L})${HALL_WORD}[\s_-]*(?=\w?\d|\w(?:$|\.))(${HALL_NAME})(?!\s*(?:[&,+-]|and|to)\s*\d{1,2}\b)`,
  'iu',
);
/** A status that says that the company did not take the stand in its row. */
const LAPSED =
  /^(?:cancel+ed|withdrawn|released|declined|(?:closed\W+)?lost|wait(?:ing)?[ -]?list(?:ed)?|storniert|annul[eé]e?|annullato|cancelado|anulado)$/i;

/** The same may be typed into the stand's own cell: "K7 - cancelled". */
const saysLapsed = (cell: string): boolean =>
  cell.length > 6 && cell.length <= 40 && LAPSED.test(cell.replace(/\S*\d\S*/, '').replace(/^\W+|[\s\p{P}]+$/gu, ''));

/** What is left between the words of "Glassworld - Autumn, 2024". */
const LOOSE_MARKS = /[,\p{Pd}]*(?:^|\s|$)[\s,\p{Pd}]*/gu;

const yearIn = (text: string): number | undefined => Number(YEAR.exec(text)?.[0]) || undefined;

/** A value that is written once for a block of rows, as merged cells are saved, holds for the whole block. */
function fillDown(cells: string[]): string[] {
  const isInBlocks =
    cells[0] &&
    cells.every((cell, i) => !cell || cell !== cells[i - 1]) &&
    cells.filter(Boolean).length <= cells.length / 2;
  let last = '';
  return isInBlocks ? cells.map((cell) => (last = cell || last)) : cells;
}

/** One passage for each row, carrying its table. `labels` name the table, the nearest first: a title, a sheet, a file. */
export function rowPassages(table: Table, laid: LaidRow[], place: Place, labels: string[]): Passage[] {
  const rows = withCoExhibitors(joinSplitStands(restoreStands(laid, table), table), table);
  const { roles, headings } = table;
  const column = (index: number | undefined): string[] => rows.map(({ cells }) => cells[index ?? -1] ?? '');
  const [shows, years, halls] = [roles.show, roles.year, roles.hall].map((index) => fillDown(column(index)));
  const standHeading = headings[roles.stand ?? -1] ?? '';
  // Under "Hall / Stand", the cell "8A / P35" starts with its hall.
  const standCells = column(roles.stand).map((cell) =>
    HALL_FIRST.test(standHeading) ? cell.replace(/^(?=\w{1,3}(?:\.\d)?(?:\s*[/,]\s*|\s+)\w*\d)/, 'Hall ') : cell,
  );
  const tableHall =
    roles.hall === undefined ? labels.map((label) => NAMED_HALL.exec(label)?.[1]).find(Boolean) : undefined;
  const statuses = headings.flatMap((heading, i) => (headsStatus(heading) ? i : []));
  const lapses = rows.map(({ cells }) => statuses.map((i) => cells[i] ?? '').find((status) => LAPSED.test(status)));
  const stands = readStandColumn(
    standCells.map((cell, i) => (lapses[i] || saysLapsed(cell) ? '' : cell)),
    rows.map(({ under }, i) => halls[i] || (under?.hall ?? tableHall ?? '')),
  );
  // A workbook often keeps a column or a sheet for each edition.
  const tableYear = roles.stand === undefined ? undefined : (yearIn(standHeading) ?? yearIn(place.sheet ?? ''));

  return rows.map(({ cells, number, under }, i) => {
    const show = shows[i].replace(YEAR, '').replace(LOOSE_MARKS, ' ').trim();
    const year = yearOfCell(years[i]) ?? yearIn(`${shows[i]} ${under?.year ?? ''}`) ?? tableYear;
    return {
      text: cells.join('\t'),
      place: number === undefined ? place : { ...place, row: number },
      row: {
        table,
        cells,
        stands: stands[i],
        ...(show && { show }),
        ...(year && { year }),
        ...(lapses[i] && { lapsed: lapses[i] }),
      },
    };
  });
}
