import { interleaved, isMarkers, isProse } from './columns.ts';
import { bandsOf, boundsOf, median, share } from './geometry.ts';
import { rowsOf } from './rows.ts';
import { isWordy } from './runs.ts';
import type { Rect, Run, TableDraft } from './types.ts';

/** More columns than any printed list has: the labels of a plan or a chart. */
const WIDEST = 40;

/** The table that columns of text make, if they are one and not prose, a form or a floor plan. */
export function tableOf(columns: Run[][], rules: () => Rect[]): TableDraft | undefined {
  const content = columns.filter((column) => !isMarkers(column));
  if (content.length < 2 || columns.length > WIDEST || content.every(isProse) || isForm(content)) return undefined;
  const drawnByRow = columns
    .slice(1)
    .every((column, at) => column.length < 3 || interleaved(columns.slice(0, at + 1).flat(), column));
  if (!drawnByRow && !linesUp(columns)) return undefined;

  const rows = rowsOf(columns, rules());
  const cells = columns.map((_, at) => rows.map((row) => row[at]).filter(Boolean));
  const full = rows.filter((row) => row.filter(Boolean).length > 1);
  const density = share(rows.flat(), Boolean);
  if (full.length < Math.max(2, 0.6 * rows.length) || density < (rows.length > 3 ? 0.35 : 0.7)) return undefined;

  // Prose that stands beside a table would be cut in mid-sentence, and two lines of a banner are in different sizes.
  const cutsProse = columns.some(
    (column, at) => isProse(column) && cells[at].length > 3 && share(cells[at], (cell) => /^\p{Ll}/u.test(cell)) > 0.3,
  );
  const sizes = columns.flat().map((run) => run.size);
  const isSlight = rows.length === 2 && (Math.max(...sizes) > 1.3 * Math.min(...sizes) || !/\d/.test(rows[1].join()));
  // The captions and figures of an infographic line up loosely, in all sizes. A list enlarges only a title or an initial.
  const huge = 2 * median(sizes);
  const isMotley = share(columns.flat(), (run) => run.size >= huge && run.text.length > 1) > 0.03;
  if (((cutsProse || isMotley) && density < 0.8) || isSlight) return undefined;

  // A plan's labels line up too, but no column of them is names throughout, and no row of words heads them.
  const hasNames = cells.some((column) => column.length >= 0.6 * rows.length && share(column, isWordy) >= 0.75);
  const hasHeader = share(rows[0], isWordy) >= 0.6 && density > 0.85 && share(rows.slice(2).flat(), isWordy) < 0.1;
  if (!hasNames && !hasHeader) return undefined;
  return { kind: 'table', ...boundsOf(columns.flat()), rows: unfolded(rows) };
}

/** Labels that end in colons, with or without answers beside them. */
export function isForm(columns: Run[][]): boolean {
  return share(columns[0], (run) => /[:：]$/.test(run.text)) >= 0.5;
}

/** Design programs draw a table one column at a time. It shows as a column of figures whose lines each have a partner. */
function linesUp(columns: Run[][]): boolean {
  const isFigures = (column: Run[]): boolean =>
    share(column, (run) => /\d/.test(run.text) && run.words.length < 4) >= 0.6;
  const bands = bandsOf(columns.flat());
  const complete = share(bands, (band) => band.length >= 0.75 * columns.length);
  return bands.length > 2 && complete >= 0.7 && columns.some(isFigures) && !columns.some(isProse);
}

/** A narrow list is often printed two or three abreast, under a header that repeats. */
function unfolded(rows: string[][]): string[][] {
  const [header, ...body] = rows;
  const period = header.indexOf(header[0], 2);
  const repeats =
    period > 0 && header.length % period === 0 && header.every((cell, at) => cell === header[at % period]);
  if (!repeats || !header.every(isWordy)) return rows;
  const starts = Array.from({ length: header.length / period }, (_, index) => index * period);
  return [header.slice(0, period), ...starts.flatMap((start) => body.map((row) => row.slice(start, start + period)))];
}
