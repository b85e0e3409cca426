import type { Marked } from '../../search/types.ts';

/** Splits text at its line breaks. Each line keeps its share of the marks. */
export function linesOf({ text, marks }: Marked): Marked[] {
  return [...text.matchAll(/[^\n]+/g)].map(({ 0: line, index }) => ({
    text: line,
    marks: marks
      .map(({ start, end, kind }) => ({
        start: Math.max(start - index, 0),
        end: Math.min(end - index, line.length),
        kind,
      }))
      .filter(({ start, end }) => start < end),
  }));
}
