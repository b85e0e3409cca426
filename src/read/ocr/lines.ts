import type { Line } from 'tesseract.js';
import { median } from '../layout/geometry.ts';
import type { Word } from '../layout/types.ts';

/** The upright rule of a table, read as part of the word beside it. */
const RULE = /^\||\|$|^\[(?!.*\])/g;

/** Without what Tesseract makes of photographs, specks and the rules of tables. */
export function withoutNoise(lines: Line[]): Line[] {
  return lines
    .map((line) => ({
      ...line,
      words: line.words
        .map((word) => ({ ...word, text: word.text.replace(RULE, '') }))
        .filter(({ text, confidence }) => /[\p{L}\d]/u.test(text) || (confidence > 70 && !/^[|_[\]]*$/.test(text))),
    }))
    .filter(({ words }) => words.some(({ text, confidence }) => confidence > (text.length > 2 ? 55 : 85)));
}

/** The words as they would stand had the page been scanned straight, so that rows and columns line up. */
export function straightened(lines: Line[]): Word[] {
  const slopeOf = ({ baseline }: Line): number => (baseline.y1 - baseline.y0) / Math.max(1, baseline.x1 - baseline.x0);
  const long = lines.filter((line) => line.words.length > 1);
  const slope = long.length > 0 ? median(long.map(slopeOf)) : 0;
  const usualSize = median(lines.map((line) => line.rowAttributes.rowHeight));

  const placed = lines.map((line) => {
    // A line's height depends on which letters it has. Only a clear difference is another size of type.
    const { rowHeight } = line.rowAttributes;
    const size = Math.abs(rowHeight / usualSize - 1) < 0.3 ? usualSize : Math.max(rowHeight, 1);
    const { x0, y0, x1, y1 } = line.baseline;
    const baseline = (y0 + y1) / 2 - (slope * (x0 + x1)) / 2;
    const shift = slope * baseline;
    return line.words.map(({ text, bbox }, at) => ({
      text,
      left: bbox.x0 + shift,
      top: baseline - 0.8 * size,
      right: bbox.x1 + shift,
      bottom: baseline + 0.2 * size,
      size,
      bold: false,
      tied: at > 0 && bbox.x0 - line.words[at - 1].bbox.x1 < 0.9 * size,
    }));
  });
  // Tesseract reads an unruled table a column at a time, which would part each company from its stand.
  return placed.sort(([a], [b]) => a.bottom - b.bottom).flat();
}
