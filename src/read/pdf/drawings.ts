import type { Rect } from '../layout/types.ts';
import type { PdfPage } from './document.ts';
import { compose, mapRect, type Matrix } from './matrix.ts';
import { readFloats } from './pdfium.ts';

const OBJECT = { path: 2, image: 3, form: 5 };
const LINE_TO = 0;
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

export function picturesOf(page: PdfPage): Rect[] {
  const { c, out } = page.pdfium;
  const pictures: Rect[] = [];
  visit(page, OBJECT.image, (object, toDisplay) => {
    c.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
    const [left, bottom, right, top] = readFloats(page.pdfium, 4);
    pictures.push(mapRect(toDisplay, left, bottom, right, top));
  });
  return pictures;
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
    c.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
    const [left, bottom, right, top] = readFloats(pdfium, 4);
    const bounds = mapRect(toDisplay, left, bottom, right, top);
    if (count > LONGEST_GRID || !isLong(bounds)) return;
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
