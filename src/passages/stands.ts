import { codeKey } from '../text/code-key.ts';
import { type CellCode, isPlaceholder, RANGE_WORD, readStandCell } from '../text/stand-cell.ts';
import type { Stand } from './types.ts';

const WIDEST_RANGE = 20;
/** `M12-14`, `A10/12`, or `20D-10 to 20D-13`. */
const RANGE = /^(.*?)(\d+)[\p{Pd}/](?:\1)?(\d+)$/u;

/** The codes from one end to the other, if the text can be read as a range. */
function expand(printed: string): string[] | undefined {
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

/**
 * The stands of every row of a column. `M12-14` is a range where such codes are the exception and all could be
 * ranges, and one stand where, like `D2-43`, they are how the show numbers its floor.
 */
export function readStandColumn(cells: string[], hallCells: string[]): Stand[][] {
  // A program that keeps numbers as floats writes stand 744 as 744.0.
  const areFloats = cells.every((cell) => /^(?:\d+\.0)?$/.test(cell));
  const rows = cells.map((cell, i) =>
    withHalls(readStandCell(areFloats ? cell.slice(0, -2) : cell), hallCells[i] ?? ''),
  );
  const all = rows.flat();
  const areShorthand = (pattern: RegExp): boolean => {
    const marked = all.filter(({ printed }) => pattern.test(printed));
    return (
      marked.length <= all.length / 2 && marked.filter(({ printed }) => expand(printed)).length >= marked.length * 0.8
    );
  };
  const [hasRanges, hasPairs] = [/\d\p{Pd}\d+$/u, /\d\/\d+$/].map(areShorthand);
  const spot = (printed: string, hall = ''): string => `${hall}/${codeKey(printed)}`;
  const held = new Set(all.map(({ printed, hall }) => spot(printed, hall)));

  return rows.map((codes) =>
    codes.flatMap(({ printed, hall }) => {
      const ends = printed.split(RANGE_WORD);
      const isSpelt = ends.length > 1;
      const isPair = printed.includes('/');
      const range = (isSpelt || (isPair ? hasPairs : hasRanges) ? expand(printed) : undefined) ?? (isSpelt ? ends : []);
      // Floors often number one side of an aisle odd and the other even: a stand between the ends may be another's.
      const covered = range.filter(
        (code, i) => i === 0 || i === range.length - 1 || !(isPair || held.has(spot(code, hall))),
      );
      return [printed, ...covered].map((code) => ({ key: codeKey(code), printed, ...(hall && { hall }) }));
    }),
  );
}
