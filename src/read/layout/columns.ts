import { bandsOf, boundsOf, median, share, widthOf } from './geometry.ts';
import { MARKER } from './paragraphs.ts';
import type { Run } from './types.ts';

/** The narrowest white strip that parts two columns, in ems. */
const GUTTER = 0.5;

/** Stretches from left to right that text covers, with gutters between them. */
type Spans = { left: number; right: number }[];

function spansOf(pieces: Spans, em: number): Spans {
  const spans: Spans = [];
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
    /** Takes in a band next to the section, unless it lies far off or across the gutters. */
    const takes = (band: Run[], gap: number, farthest: number): boolean => {
      const own = spansOf(band, em).length;
      const joined = spansOf([...spans, ...band], em);
      const crosses = joined.length < 2 || (joined.length < spans.length && own < spans.length - 1);
      if (crosses || joined.length < own - 1 || gap > farthest * em) return false;
      spans = joined;
      return true;
    };
    let end = start + 1;
    while (end < bands.length && takes(bands[end], gapBetween(bands[end - 1], bands[end]), 4)) end++;
    // One column may begin higher than its neighbour.
    const section = bands.slice(start, end);
    while (plain.length > 0 && takes(plain[plain.length - 1], gapBetween(plain[plain.length - 1], section[0]), 1.5)) {
      section.unshift(...plain.splice(-1));
    }
    if (plain.length > 0) sections.push(plain.flat());
    sections.push(section.flat());
    [plain, start] = [[], end];
  }
  return plain.length > 0 ? [...sections, plain.flat()] : sections;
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
