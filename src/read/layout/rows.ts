import { emOf, gapBetween } from './columns.ts';
import { bandsOf, boundsOf, overlapAcross, share, widthOf } from './geometry.ts';
import { joinLines } from './hyphens.ts';
import { wrapped } from './paragraphs.ts';
import { isWordy, linesOf } from './runs.ts';
import type { Rect, Run } from './types.ts';

/** The lines of each cell. */
type Cells = Run[][];

/** Reads columns as rows of cells. `rules` are the page's horizontal lines. */
export function rowsOf(columns: Run[][], rules: Rect[]): string[][] {
  const runs = columns.flat();
  const columnOf = new Map(columns.flatMap((column, index) => column.map((run) => [run, index] as const)));
  const widths = columns.map((column) => widthOf(boundsOf(column)));
  const bands = bandsOf(runs);
  const strips = bands.map((band) => columns.map((_, at) => linesOf(band.filter((run) => columnOf.get(run) === at))));
  const [bounds, em] = [boundsOf(runs), emOf(runs)];

  // Each of these describes the space above a band, from the second band on.
  const gaps = bands.slice(1).map((band, index) => gapBetween(bands[index], band) / em);
  const ruled = bands.slice(1).map((band, index) => isRuled(bands[index], band, bounds, rules));
  const tightest = Math.min(...gaps);
  const tight = gaps.map((gap) => gap < Math.min(tightest + 0.15, 0.6));
  const hasGrid = share(ruled, Boolean) >= 0.2 && ruled.slice(1).some(Boolean);
  const hasPadding = share(tight.slice(1), (isTight) => !isTight) >= 0.2;

  // Where most lines have a rule between them, those that have none are one row, whatever they hold.
  const trustsRules = share(ruled, Boolean) >= 0.5;
  const hangsAbove = alignsToBottom(strips, widths);
  const rows: Cells[] = [];
  const continues = (row: Cells, strip: Cells, space: number): boolean => {
    if (ruled[space] || (!trustsRules && isAnotherRow(row, strip))) return false;
    // A header often has no rule under it.
    const bothFull = !isSparse(row) && !isSparse(strip);
    if (
      bothFull &&
      (isBold(row) !== isBold(strip) || (!tight[space] && rows.length === 1 && strip.flat().some(isValue)))
    )
      return false;
    if (hasGrid) return true;
    if (hasPadding) return tight[space];
    return gaps[space] < 0.6 && (hangsAbove ? leadsInto(row, strip, widths) : overflows(row, strip, widths));
  };
  strips.forEach((strip, index) => {
    const row = rows.at(-1);
    if (row && continues(row, strip, index - 1)) strip.forEach((lines, at) => row[at].push(...lines));
    else rows.push(...unchained(strip));
  });
  return rows.map((row) => row.map((lines) => lines.map((line) => line.text).reduce(joinLines, '')));
}

function isRuled(above: Run[], below: Run[], table: Rect, rules: Rect[]): boolean {
  const [from, to] = [boundsOf(above).bottom - 0.25 * above[0].size, boundsOf(below).top + 0.25 * below[0].size];
  const between = rules.filter((rule) => rule.top > from && rule.top < to && overlapAcross(rule, table) > 0);
  let [covered, reach] = [0, table.left];
  for (const rule of between.sort((a, b) => a.left - b.left)) {
    const right = Math.min(rule.right, table.right);
    covered += Math.max(0, right - Math.max(reach, rule.left));
    reach = Math.max(reach, right);
  }
  return covered > 0.6 * widthOf(table);
}

function filled(cells: Cells): number {
  return cells.filter((lines) => lines.length > 0).length;
}

function isSparse(cells: Cells): boolean {
  return filled(cells) <= Math.max(1, cells.length / 2);
}

function isBold(cells: Cells): boolean {
  return cells.flat().every((line) => line.bold);
}

function wraps(above: Run | undefined, below: Run | undefined, width: number): boolean {
  return above !== undefined && below !== undefined && above.bold === below.bold && wrapped(above, below, width);
}

/** With neither rules nor padding to go by, a strip belongs to the row above if it holds only what did not fit there. */
function overflows(row: Cells, strip: Cells, widths: number[]): boolean {
  const spills = (lines: Run[], at: number): boolean =>
    lines.length === 0 || wraps(row[at].at(-1), lines[0], widths[at]);
  return filled(strip) < filled(row) && strip.every(spills);
}

/** The same for cells that stand on the foot of their row: the first lines of the tall ones come before all others. */
function leadsInto(row: Cells, strip: Cells, widths: number[]): boolean {
  const spills = (lines: Run[], at: number): boolean =>
    lines.length === 0 || wraps(lines.at(-1), strip[at][0], widths[at]);
  return isSparse(row) && row.every(spills);
}

/** Spreadsheets print their cells so. The last line of a wrapped cell may be short, but no other. */
function alignsToBottom(strips: Cells[], widths: number[]): boolean {
  const pairs = strips.slice(1).map((below, at) => [strips[at], below]);
  const up = pairs.filter(([above, below]) => filled(above) < filled(below) && leadsInto(above, below, widths));
  return up.length > pairs.filter(([above, below]) => isSparse(below) && overflows(above, below, widths)).length;
}

/** A figure or code that is complete, with no more to come on the next line. */
function isValue(line: Run | undefined): boolean {
  return line !== undefined && /\d/.test(line.text) && !isWordy(line.text) && !/[,;/&-]$/.test(line.text);
}

/** Two values, one under the other, each beside text of its own. Joining them would give a company another's stand. */
function isAnotherRow(row: Cells, strip: Cells): boolean {
  const clashes = strip.some((lines, at) => isValue(lines[0]) && isValue(row[at].at(-1)));
  return clashes && filled(strip) > 1;
}

/** A cell that is centred beside two rows chains them into one strip. It belongs to both. */
function unchained(strip: Cells): Cells[] {
  const count = strip.find((lines) => lines.length > 1 && lines.every(isValue))?.length ?? 0;
  if (count === 0 || strip[0].length !== count || strip[0].every(isValue)) return [strip];
  return strip[0].map((_, at) => strip.map((lines) => (lines.length === count ? [lines[at]] : [...lines])));
}
