import type { Rect } from '../layout/types.ts';
import type { PdfPage } from './document.ts';
import { compose, mapRect, type Matrix } from './matrix.ts';
import { readFloats } from './pdfium.ts';

const OBJECT = { text: 1, path: 2, image: 3, form: 5 };
const LINE_TO = 0;
export const INVISIBLE = 3;
const INDEXED_COLOURS = 10;
/** A path with more segments than this is artwork, not the grid of a table. */
const LONGEST_GRID = 2000;

/** Visits the objects of one type, inside groups too. `toDisplay` is for the coordinates that the object's bounds are in. */
function visit(page: PdfPage, type: number, each: (object: number, toDisplay: Matrix) => void): void {
  const { pdfium, handle } = page;
  const { c, out } = pdfium;
  const descend = (object: number, toDisplay: Matrix): void => {
    const found = c.FPDFPageObj_GetType(object);
    if (found === type) each(object, toDisplay);
    if (found !== OBJECT.form) return;
    c.FPDFPageObj_GetMatrix(object, out);
    const inner = compose(readFloats(pdfium, 6), toDisplay);
    for (let at = 0, count = c.FPDFFormObj_CountObjects(object); at < count; at++) {
      descend(c.FPDFFormObj_GetObject(object, at), inner);
    }
  };
  for (let at = 0, count = c.FPDFPage_CountObjects(handle); at < count; at++) {
    descend(c.FPDFPage_GetObject(handle, at), page.toDisplay);
  }
}

export interface Picture extends Rect {
  /** Costs the start of a decoding. */
  isGrey(): boolean;
}

export function picturesOf(page: PdfPage): Picture[] {
  const { c, heap, out } = page.pdfium;
  const pictures: Picture[] = [];
  visit(page, OBJECT.image, (object, toDisplay) => {
    const isGrey = (): boolean => {
      c.FPDFImageObj_GetImageMetadata(object, page.handle, out);
      const [bitsPerPixel, colourSpace] = heap.HEAP32.subarray(out / 4 + 4, out / 4 + 6);
      return bitsPerPixel === 1 || (bitsPerPixel === 8 && colourSpace !== INDEXED_COLOURS);
    };
    pictures.push({ ...boundsOf(page, object, toDisplay), isGrey });
  });
  return pictures;
}

function boundsOf({ pdfium }: PdfPage, object: number, toDisplay: Matrix): Rect {
  const { c, out } = pdfium;
  c.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
  const [left, bottom, right, top] = readFloats(pdfium, 4);
  return mapRect(toDisplay, left, bottom, right, top);
}

/** Whether the page has unseen text, which is how a scanner's own OCR is laid over its picture. */
export function hasInvisibleText(page: PdfPage): boolean {
  let found = false;
  visit(page, OBJECT.text, (object) => (found ||= page.pdfium.c.FPDFTextObj_GetTextRenderMode(object) === INVISIBLE));
  return found;
}

export function countPathSegments(page: PdfPage): number {
  let segments = 0;
  visit(page, OBJECT.path, (object) => (segments += page.pdfium.c.FPDFPath_CountSegments(object)));
  return segments;
}

/** The straight edges of everything drawn that run along or down the page: a table's rules, and the ends of its shading. */
export function edgesOf(page: PdfPage): Rect[] {
  const { pdfium } = page;
  const { c, heap, out } = pdfium;
  const edges: Rect[] = [];
  visit(page, OBJECT.path, (object, toDisplay) => {
    const count = c.FPDFPath_CountSegments(object);
    if (count > LONGEST_GRID || !isLong(boundsOf(page, object, toDisplay))) return;
    c.FPDFPageObj_GetMatrix(object, out);
    const matrix = compose(readFloats(pdfium, 6), toDisplay);
    for (let at = 0, fromX = 0, fromY = 0; at < count; at++) {
      const segment = c.FPDFPath_GetPathSegment(object, at);
      c.FPDFPathSegment_GetPoint(segment, out, out + 4);
      const [x, y] = [heap.HEAPF32[out / 4], heap.HEAPF32[out / 4 + 1]];
      if (c.FPDFPathSegment_GetType(segment) === LINE_TO) {
        const edge = mapRect(matrix, fromX, fromY, x, y);
        if (isLong(edge) && Math.min(edge.right - edge.left, edge.bottom - edge.top) < 1) edges.push(edge);
      }
      [fromX, fromY] = [x, y];
    }
  });
  return edges;
}

function isLong(rect: Rect): boolean {
  return Math.max(rect.right - rect.left, rect.bottom - rect.top) > 12;
}
