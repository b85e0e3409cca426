import type { LaidRow } from './tables.ts';
import type { Table } from './types.ts';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const POWER = /^[1-9](?:[.,]\d+)?E\+\d+$|^[1-9]\d?0{6,}$/i;

const leadingNumber = (text: string): number => parseInt(text);

/** The stands that a spreadsheet takes for this number, the shortest first: 1E10 and 10E09 for `1.00E+10`. */
function beforePower(cell: string, width: number): string[] {
  const [digits, power] = Number(cell.replace(',', '.')).toExponential().split('e');
  const hall = digits.replace('.', '');
  return [hall, `${hall}0`].flatMap((it) => {
    const number = Number(power) - it.length + 1;
    return it.length <= 2 && number >= 0 ? `${it}E${String(number).padStart(width, '0')}` : [];
  });
}

/** The stands that it takes for this date: 3-45 for `Mar-45`, and by its locale 3-12 or 12-3 for `12-Mar`. */
function beforeDate(cell: string): string[] {
  const [, day, name = '', year] = /^(?:0?(\d{1,2})-)?([A-Z][a-z]{2})(?:-(\d\d))?$/.exec(cell) ?? [];
  const month = MONTHS.indexOf(name.toLowerCase()) + 1;
  if (!month || !day === !year) return [];
  return year ? [`${month}-${year}`] : [...new Set([`${month}-${day}`, `${day}-${month}`])];
}

/**
 * Gives back the stands that a spreadsheet turned into numbers or dates as they were typed. Where two stands give the
 * same value, the row's hall or the column's other stands decide; failing that, the cell names both.
 */
export function restoreStands(rows: LaidRow[], { roles: { stand, hall = -1 } }: Table): LaidRow[] {
  if (stand === undefined) return rows;
  const column = rows.map(({ cells }) => cells[stand] ?? '');
  const width = column.map((cell) => /^\d+\p{L}(\d+)$/u.exec(cell)?.[1].length).find(Boolean) ?? 2;
  const readings = column.map((cell) => (POWER.test(cell) ? beforePower(cell, width) : beforeDate(cell)));
  const halls = new Set(column.filter((_, i) => readings[i].length === 0).map(leadingNumber));
  return rows.map((row, i) => {
    if (readings[i].length === 0) return row;
    const own = Number(/\d+/.exec(row.cells[hall] ?? '')?.[0]);
    const likeliest = [
      readings[i].filter((code) => leadingNumber(code) === own),
      readings[i].filter((code) => halls.has(leadingNumber(code))),
      POWER.test(column[i]) ? readings[i].slice(0, 1) : readings[i],
    ].find((codes) => codes.length > 0)!;
    return { ...row, cells: row.cells.with(stand, likeliest.join(' or ')) };
  });
}
