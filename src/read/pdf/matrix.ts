import type { Rect } from '../layout/types.ts';

/** PDF's six numbers a to f: (x, y) goes to (ax + cy + e, bx + dy + f). */
export type Matrix = readonly number[];

/** `first`, and then `second`. */
export function compose([a, b, c, d, e, f]: Matrix, second: Matrix): Matrix {
  const [A, B, C, D, E, F] = second;
  return [a * A + b * C, a * B + b * D, c * A + d * C, c * B + d * D, e * A + f * C + E, e * B + f * D + F];
}

/** The box of two opposite corners, once they are moved. */
export function mapRect([a, b, c, d, e, f]: Matrix, x1: number, y1: number, x2: number, y2: number): Rect {
  const [X1, Y1, X2, Y2] = [a * x1 + c * y1 + e, b * x1 + d * y1 + f, a * x2 + c * y2 + e, b * x2 + d * y2 + f];
  return { left: Math.min(X1, X2), top: Math.min(Y1, Y2), right: Math.max(X1, X2), bottom: Math.max(Y1, Y2) };
}
