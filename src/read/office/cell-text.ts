import { SSF, type CellObject } from '@e965/xlsx';
import { inFull } from './sheet.ts';

interface Formatter {
  is_date(format: string): boolean;
  format(format: string, value: number, options: { date1904: boolean }): string;
}
const formatter = SSF as Formatter;

/** Quoted words, colours, locales and escaped characters, whose letters are no part of a date. */
const LITERALS = /"[^"]*"|\[[^\]]*\]|\\./g;

/** A cell as the spreadsheet shows it, except where that depends on the reader's country or loses digits. */
export function cellText(cell: CellObject, date1904: boolean): string {
  if (cell.v === undefined) return '';
  if (typeof cell.v !== 'number' || cell.t === 'e') return cell.t === 's' ? String(cell.v) : (cell.w ?? String(cell.v));
  const date = typeof cell.z === 'string' && cell.z !== 'General' && isoFormat(cell.z);
  if (date) return formatter.format(date, cell.v, { date1904 }) || String(cell.v);
  if (!cell.w?.trim()) return String(cell.v);
  return /E\+\d/.test(cell.w) ? inFull(cell.v, cell.w) : cell.w;
}

/** Nothing for a time alone, or a month's or weekday's name alone, which are kept as shown. */
function isoFormat(format: string): string | undefined {
  if (!formatter.is_date(format)) return undefined;
  const codes = format.replace(LITERALS, '');
  if (!/m/i.test(codes) || !/[dy]/i.test(codes)) return undefined;
  return /h/i.test(codes) ? 'yyyy-mm-dd hh:mm' : 'yyyy-mm-dd';
}
