import { share } from '../read/layout/geometry.ts';
import type { TableBlock } from '../read/types.ts';
import { hasLegalForm, isAddress, isNumeric, looksLikeStand } from './cell-kinds.ts';
import { isYear } from './editions.ts';
import { roleOfHeading } from './role-headings.ts';

/** How far down a header may stand, under titles and notes. */
const LOOK_AHEAD = 20;

/** "Stand 2023" and "Booth 2" head columns. */
const NUMBERED_HEADING = /^\p{L}{5,}[\s_]?(?:20\d\d|\d)$/u;

const filled = (cells: string[]): string[] => cells.filter(Boolean);
const isValue = (cell: string): boolean =>
  (isNumeric(cell) && !isYear(cell)) ||
  isAddress(cell) ||
  hasLegalForm(cell) ||
  (looksLikeStand(cell) && !NUMBERED_HEADING.test(cell)) ||
  cell.length > 80;

/** Which row heads the table, and where its data starts. Rows before both are titles. */
export function findHeader({ rows, headings }: TableBlock): { header?: number; start: number } {
  if (headings) return { start: 0 };
  const top = rows.slice(0, LOOK_AHEAD).map(({ cells }) => filled(cells));
  const widths = rows.slice(0, 200).map(({ cells }) => filled(cells).length);
  const usual = widths.sort((a, b) => a - b)[widths.length >> 1];
  const isWide = (cells: string[]): boolean => new Set(cells).size >= Math.min(usual, Math.max(2, usual / 2));

  const named = top.map((row) => {
    // "m2" heads sizes and "M2" is a stand: the rest of the row must tell.
    const cells = row.filter((cell) => !/^m2$/i.test(cell));
    const roles = isWide(row) && share(cells, isValue) <= 0.2 ? cells.flatMap((cell) => roleOfHeading(cell) ?? []) : [];
    return new Set(roles.map(({ role }) => role)).size;
  });
  const first = Math.max(0, top.findIndex(isWide));
  // Below the first full row, one telling word could be a value, such as "Sponsor": it takes two.
  const best = named.indexOf(Math.max(...named));
  const isPlainHeader = named[first] > 0 || !top[first]?.some(isValue);
  const header = named[best] >= 2 ? best : isPlainHeader && (usual > 1 || named[first] > 0) ? first : undefined;
  return header === undefined || header === rows.length - 1 ? { start: first } : { header, start: header + 1 };
}
