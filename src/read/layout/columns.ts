import { bandsOf, boundsOf, median, share, widthOf } from './geometry.ts';
import { MARKER, runOf } from './runs.ts';
import type { Rect, Run, Word } from './types.ts';

/** The narrowest white strip that parts two columns, in ems. */
const GUTTER = 0.5;

/** A stretch from left to right that text covers, between two gutters. */
type Span = Pick<Rect, 'left' | 'right'>;

function spansOf(pieces: Span[], em: number): Span[] {
  const spans: Span[] = [];
  for (const { left, right } of pieces.toSorted((a, b) => a.left - b.left)) {
    const last = spans.at(-1);
    if (last && left - last.right < GUTTER * em) last.right = Math.max(last.right, right);
    else spans.push({ left, right });
  }
  return spans;
}

export function emOf(runs: Run[]): number {
  return median(runs.map((run) => run.size));
}

/** Splits runs at every gutter that passes through all of them. */
export function columnsOf(runs: Run[]): Run[][] {
  const spans = spansOf(runs, emOf(runs));
  const columns = spans.map((): Run[] => []);
  for (const run of runs) columns[spans.findLastIndex((span) => span.left <= run.left)].push(run);
  return columns;
}

/**
 * The columns of a table. Its usual rows set them, so that a wide heading or an overlong name does not merge two:
 * such a run goes to the column that it mostly lies in.
 */
export function tableColumnsOf(bands: Run[][]): Run[][] {
  const runs = bands.flat();
  const em = emOf(runs);
  const widths = bands.map((band) => spansOf(band, em).length);
  const usual = median(widths.filter((width) => width > 1));
  const core = spansOf(
    bands
      .filter((_, at) => widths[at] >= usual)
      .slice(bands.length > 4 ? 1 : 0)
      .flat(),
    em / 2,
  );
  const overlap = (a: Span, b: Span): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const astray = spansOf(
    runs.filter((run) => core.every((span) => overlap(span, run) < -em)),
    em,
  );
  const spans = [...core, ...astray].sort((a, b) => a.left - b.left);
  const columns = spans.map((): Run[] => []);
  const nearest = (piece: Span): number =>
    spans.reduce((best, span, at) => (overlap(span, piece) > overlap(spans[best], piece) ? at : best), 0);
  for (const run of runs) {
    // Neighbouring cells that all but touch have come as one run.
    const cells: Word[][] = [];
    run.words.forEach((word, at) => {
      if (at === 0 || (!word.tied && nearest(word) !== nearest(run.words[at - 1]))) cells.push([]);
      cells[cells.length - 1].push(word);
    });
    for (const cell of cells.length > 1 ? cells.map((words) => runOf(words, run.order)) : [run]) {
      const flush = spans.findIndex((span) => Math.abs(span.left - cell.left) < 0.1 * em);
      columns[flush < 0 ? nearest(cell) : flush].push(cell);
    }
  }
  return columns.filter((column) => column.length > 0);
}

/** Cuts runs, top down, into sections that each keep the same gutters, or have none. */
export function sectionsOf(runs: Run[]): Run[][] {
  const em = emOf(runs);
  const bands = bandsOf(runs);
  const sections: Run[][] = [];
  let plain: Run[][] = [];
  for (let start = 0; start < bands.length;) {
    let spans = spansOf(bands[start], em);
    if (spans.length === 1) {
      plain.push(bands[start++]);
      continue;
    }
    const takes = (band: Run[], gap: number, farthest: number): boolean => {
      const next = gap <= farthest * em ? spansWith(spans, band, gap / em, em) : undefined;
      spans = next ?? spans;
      return next !== undefined;
    };
    let end = start + 1;
    while (end < bands.length && takes(bands[end], gapBetween(bands[end - 1], bands[end]), 4)) end++;
    // One column may begin higher than its neighbour.
    const section = bands.slice(start, end);
    for (let band = plain.at(-1); band && emOf(band) < 1.45 * em; band = plain.at(-1)) {
      if (!takes(band, gapBetween(band, section[0]), 2.5)) break;
      section.unshift(...plain.splice(-1));
    }
    if (plain.length > 0) sections.push(plain.flat());
    sections.push(section.flat());
    [plain, start] = [[], end];
  }
  return plain.length > 0 ? [...sections, plain.flat()] : sections;
}

/** A section's spans once it has taken in the band next to it, or undefined if the band lies across its gutters. */
function spansWith(spans: Span[], band: Run[], gap: number, em: number): Span[] | undefined {
  const own = spansOf(band, em);
  const joined = spansOf([...spans, ...band], em);
  // Loosely justified lines fall into pieces, which say nothing against the wide columns that they lie in.
  const wide = spans.every((span) => span.right - span.left > 12 * em);
  if (joined.length >= spans.length && (wide || joined.length >= own.length - 1)) return joined;
  const flush = band.length > 1 && band.every((run) => spans.some((span) => Math.abs(span.left - run.left) < 0.1 * em));
  const rowLike = gap < 1.5 && Math.min(own.length, spans.length) >= 3;
  if (flush || rowLike) return own.length > spans.length ? own : spans;
  return joined.length > 1 && Math.abs(own.length - spans.length) <= 1 ? joined : undefined;
}

export function gapBetween(above: Run[], below: Run[]): number {
  return boundsOf(below).top - boundsOf(above).bottom;
}

/** Running text: lines of several words, most of which reach across the column. */
export function isProse(column: Run[]): boolean {
  const width = widthOf(boundsOf(column));
  const isFull = (run: Run): boolean => widthOf(run) > 0.75 * width && (run.words.length > 4 || run.text.length > 30);
  return column.length > 1 && share(column, isFull) >= 0.5;
}

/** The numbers or bullets that hang to the left of clauses and list items. */
export function isMarkers(column: Run[]): boolean {
  const isMarker = (run: Run): boolean => MARKER.test(run.text) || /^([^\p{L}\p{N}]|o)$/u.test(run.text);
  return isMarker(column[0]) && share(column, isMarker) >= 0.6;
}

/**
 * Whether two neighbouring columns were drawn a row at a time, as tables and forms are.
 * Columns of text are drawn one after the other.
 */
export function interleaved(left: Run[], right: Run[]): boolean {
  const onLeft = new Set(left);
  const drawn = [...left, ...right].sort((a, b) => a.order - b.order);
  const crossings = drawn.filter((run, index) => index > 0 && onLeft.has(run) !== onLeft.has(drawn[index - 1])).length;
  return crossings >= Math.max(3, 0.3 * Math.min(left.length, right.length));
}
