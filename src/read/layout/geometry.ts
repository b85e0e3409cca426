import type { PageWord } from '../types.ts';
import type { Rect, Run } from './types.ts';

export function widthOf(rect: Rect): number {
  return rect.right - rect.left;
}

export function boundsOf(rects: Rect[]): Rect {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of rects) {
    if (left < bounds.left) bounds.left = left;
    if (top < bounds.top) bounds.top = top;
    if (right > bounds.right) bounds.right = right;
    if (bottom > bounds.bottom) bounds.bottom = bottom;
  }
  return bounds;
}

/** How far two rectangles overlap from side to side; negative for the gap between them. */
export function overlapAcross(a: Rect, b: Rect): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}

/** How far two rectangles overlap from top to bottom; negative for the gap between them. */
export function overlapDown(a: Rect, b: Rect): number {
  return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
}

export function onOneLine(a: Rect, b: Rect): boolean {
  return overlapDown(a, b) > 0.6 * Math.min(a.bottom - a.top, b.bottom - b.top);
}

/** The box around a rectangle that is turned clockwise about the origin. */
export function turned(rect: Rect, degrees: number): Rect {
  if (degrees === 0) return rect;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [x, y] = [(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2];
  const [halfWidth, halfHeight] = [widthOf(rect) / 2, (rect.bottom - rect.top) / 2];
  const [centreX, centreY] = [x * cos - y * sin, x * sin + y * cos];
  const reachX = Math.abs(halfWidth * cos) + Math.abs(halfHeight * sin);
  const reachY = Math.abs(halfWidth * sin) + Math.abs(halfHeight * cos);
  return { left: centreX - reachX, top: centreY - reachY, right: centreX + reachX, bottom: centreY + reachY };
}

export function fractionOf(page: Rect, rect: Rect): PageWord['box'] {
  const [width, height] = [widthOf(page), page.bottom - page.top];
  return {
    x: (rect.left - page.left) / width,
    y: (rect.top - page.top) / height,
    width: widthOf(rect) / width,
    height: (rect.bottom - rect.top) / height,
  };
}

/** The lower of the two middle values when there is an even number. */
export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
}

export function share<T>(items: T[], test: (item: T, index: number) => boolean): number {
  return items.length > 0 ? items.filter(test).length / items.length : 0;
}

/** Strips of the page, top down, with white between each and the next. Only the height of capitals counts. */
export function bandsOf(runs: Run[]): Run[][] {
  const capTop = (run: Run): number => run.top + 0.15 * run.size;
  const bands: Run[][] = [];
  let reach = -Infinity;
  for (const run of runs.toSorted((a, b) => capTop(a) - capTop(b))) {
    if (capTop(run) >= reach) bands.push([]);
    bands[bands.length - 1].push(run);
    reach = Math.max(reach, run.bottom - 0.17 * run.size);
  }
  return bands;
}
