import type { Line } from 'tesseract.js';
import { median } from '../layout/geometry.ts';
import type { Word } from '../layout/types.ts';

/** Without what Tesseract makes of photographs, specks and the rules of tables. */
export function withoutNoise(lines: Line[]): Line[] {
  return lines
    .map((line) => ({
      ...line,
      words: line.words.filter(
        ({ text, confidence }) => /[\p{L}\d]/u.test(text) || (confidence > 70 && !/^[|_[\]]*$/.test(text)),
      ),
    }))
    .filter(({ words }) => words.some(({ text, confidence }) => confidence > (text.length > 2 ? 55 : 85)));
}

/** The words as they would stand had the page been scanned straight, so that rows and columns line up. */
export function straightened(lines: Line[]): Word[] {
  const slopeOf = ({ baseline }: Line): number => (baseline.y1 - baseline.y0) / Math.max(1, baseline.x1 - baseline.x0);
  const long = lines.filter((line) => line.words.length > 1);
  const slope = long.length > 0 ? median(long.map(slopeOf)) : 0;
  const usualSize = median(lines.map((line) => line.rowAttributes.rowHeight));

  return lines.flatMap((line) => {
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
      tied: at > 0,
    }));
  });
}
