import type { PageWord } from '../types.ts';

/** One byte a pixel, row by row. */
export interface Grey {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export function greyOf({ width, height, data }: ImageData): Grey {
  const pixels = new Uint8Array(width * height);
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] = (77 * data[4 * at] + 150 * data[4 * at + 1] + 29 * data[4 * at + 2]) >> 8;
  }
  return { width, height, pixels };
}

/** Paints over a word, in the shade of the paper at its corner. */
export function erase({ width, height, pixels }: Grey, box: PageWord['box']): void {
  const margin = 0.1 * box.height;
  const [left, right] = [box.x, box.x + box.width].map((x) => Math.min(width, Math.max(0, Math.round(x * width))));
  const top = Math.max(0, Math.floor((box.y - margin) * height));
  const bottom = Math.min(height, Math.ceil((box.y + box.height + margin) * height));
  const paper = pixels[top * width + left];
  for (let y = top; y < bottom; y++) pixels.fill(paper, y * width + left, y * width + right);
}

/** Turns a picture clockwise by a number of quarter turns. */
export function turn(picture: Grey, quarters: number): Grey {
  if (quarters === 0) return picture;
  const { width, height, pixels } = picture;
  if (quarters === 2) return { width, height, pixels: pixels.toReversed() };
  const turned = new Uint8Array(pixels.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) turned[x * height + height - 1 - y] = pixels[y * width + x];
  }
  return turn({ width: height, height: width, pixels: turned }, quarters - 1);
}

/** The square with the most edges both ways, which is where print is densest: rules and photographs have fewer. */
export function busiestSquare({ width, height, pixels }: Grey, wanted: number): Grey {
  const side = Math.min(wanted, width, height);
  let best = { left: 0, top: 0, edges: -1 };
  for (let top = 0; top + side <= height; top += Math.ceil(side / 2)) {
    for (let left = 0; left + side <= width; left += Math.ceil(side / 2)) {
      let [across, down] = [0, 0];
      for (let y = top; y < top + side - 2; y += 4) {
        for (let at = y * width + left, end = at + side - 2; at < end; at += 2) {
          if (Math.abs(pixels[at] - pixels[at + 2]) > 80) across++;
          if (Math.abs(pixels[at] - pixels[at + 2 * width]) > 80) down++;
        }
      }
      if (Math.min(across, down) > best.edges) best = { left, top, edges: Math.min(across, down) };
    }
  }
  const square = new Uint8Array(side * side);
  for (let y = 0; y < side; y++) {
    const start = (best.top + y) * width + best.left;
    square.set(pixels.subarray(start, start + side), y * side);
  }
  return { width: side, height: side, pixels: square };
}

/** As a Netpbm file, which Tesseract reads and which costs nothing to write. */
export function asFile({ width, height, pixels }: Grey): Blob {
  return new Blob([`P5 ${width} ${height} 255\n`, pixels as Uint8Array<ArrayBuffer>]);
}
