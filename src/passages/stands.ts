import { share } from '../read/layout/geometry.ts';
import { codeKey } from '../text/code-key.ts';
import { type CellCode, isPlaceholder, RANGE_WORD, readStandCell } from '../text/stand-cell.ts';
import type { Stand } from './types.ts';

const WIDEST_RANGE = 20;
const MANY = 10;
/** `M12-14`, `A10/12`, or `20D-10 to 20D-13`. */
const RANGE = /^(.*?)(\d+)[\p{Pd}/](?:\1)?(\d+)$/u;

/** The codes from one end to the other, if the text can be read as a range. */
export function codesInRange(printed: string): string[] | undefined {
  const [, prefix, from, to] = RANGE.exec(printed.replace(RANGE_WORD, '-')) ?? [];
  const span = Number(to) - Number(from);
  if (!(span > 0 && span <= WIDEST_RANGE) || to.length < from.length) return undefined;
  return Array.from({ length: span + 1 }, (_, i) => prefix + String(Number(from) + i).padStart(from.length, '0'));
}

function withHalls(pieces: CellCode[][], hallCell: string): CellCode[] {
  const halls = hallCell
    .split(/[;|,&+\n]| and /)
    .map((hall) => hall.trim())
    .filter((hall) => hall && !isPlaceholder(hall.replace(/^x$/i, 'hall')));
  const codes = pieces.flat();
  // Halls pair with stands in order when they are as many. Otherwise a stand may be in any of them.
  const groups =
    halls.length === pieces.length ? pieces : halls.length === codes.length ? codes.map((code) => [code]) : undefined;
  if (groups) return groups.flatMap((group, i) => group.map((code) => ({ ...code, hall: code.hall ?? halls[i] })));
  return codes.flatMap((code) =>
    code.hall || halls.length === 0 ? [code] : [...new Set(halls)].map((hall) => ({ ...code, hall })),
  );
}

/** A program that takes stands for quantities writes 744 as 744.0, and 1203 as 1,203 or, beside a plain 744, 1.203. */
function plainStands(cells: string[]): string[] {
  if (cells.every((cell) => /^(?:\d+\.0)?$/.test(cell))) return cells.map((cell) => cell.slice(0, -2));
  const areQuantities =
    cells.every((cell) => /^(?:\d{1,2}[,.'’\s]\d{3}|\d{0,3})$/.test(cell)) &&
    cells.some((cell) => /^\d{3}$|,/.test(cell));
  return areQuantities ? cells.map((cell) => cell.replace(/\D/, '')) : cells;
}

/** Where the comma is the decimal mark, a spreadsheet writes hall 4.1 as 4,1. Among whole halls, that is two of them. */
const plainHalls = (cells: string[]): string[] =>
  share(cells.filter(Boolean), (cell) => /^\d{1,2},[0-4]$/.test(cell)) > 0.5
    ? cells.map((cell) => cell.replace(/^(\d+),(\d)$/, '$1.$2'))
    : cells;

/**
 * The stands of every row of a column. `M12-14` is a range where such codes could all be ranges, and either are the
 * exception or are many and never overlap. It is one stand where, like `D2-43`, it is how the show numbers its floor.
 */
export function readStandColumn(cells: string[], hallCells: string[]): Stand[][] {
  const halls = plainHalls(hallCells);
  const rows = plainStands(cells).map((cell, i) => withHalls(readStandCell(cell), halls[i] ?? ''));
  const all = rows.flat();
  const spot = (printed: string, hall = ''): string => `${hall}/${codeKey(printed)}`;
  const areShorthand = (pattern: RegExp): boolean => {
    const marked = all.filter(({ printed }) => pattern.test(printed));
    if (marked.filter(({ printed }) => codesInRange(printed)).length < marked.length * 0.8) return false;
    const distinct = [...new Map(marked.map((code) => [spot(code.printed, code.hall), code])).values()];
    const covered = distinct.flatMap(
      ({ printed, hall }) => codesInRange(printed)?.map((code) => spot(code, hall)) ?? [],
    );
    return marked.length <= all.length / 2 || (distinct.length >= MANY && new Set(covered).size === covered.length);
  };
  const [hasRanges, hasPairs] = [/\d\p{Pd}\d+$/u, /\d\/\d+$/].map(areShorthand);
  const held = new Set(all.map(({ printed, hall }) => spot(printed, hall)));

  return rows.map((codes) =>
    codes.flatMap(({ printed, hall }) => {
      const ends = printed.split(RANGE_WORD);
      const isSpelt = ends.length > 1;
      const isPair = printed.includes('/');
      const range =
        (isSpelt || (isPair ? hasPairs : hasRanges) ? codesInRange(printed) : undefined) ?? (isSpelt ? ends : []);
      // Floors often number one side of an aisle odd and the other even: a stand between the ends may be another's.
      const covered = range.filter(
        (code, i) => i === 0 || i === range.length - 1 || !(isPair || held.has(spot(code, hall))),
      );
      return [printed, ...covered].map((code) => ({ key: codeKey(code), printed, ...(hall && { hall }) }));
    }),
  );
}
