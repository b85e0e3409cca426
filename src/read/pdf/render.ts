import type { PdfPage } from './document.ts';

const WITH_ANNOTATIONS = 0x01;
const RED_FIRST = 0x10;
const WHITE = 0xffffffff;

/** The page as it is displayed, with its annotations and form fields. */
export function render({ pdfium, handle, form }: PdfPage, width: number, height: number): ImageData {
  const { c, heap } = pdfium;
  const bitmap = c.FPDFBitmap_Create(width, height, 1);
  if (!bitmap) throw new Error('There is not enough memory to draw this page.');
  c.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
  c.FPDF_RenderPageBitmap(bitmap, handle, 0, 0, width, height, 0, WITH_ANNOTATIONS | RED_FIRST);
  if (form) c.FPDF_FFLDraw(form, bitmap, handle, 0, 0, width, height, 0, WITH_ANNOTATIONS | RED_FIRST);
  const start = c.FPDFBitmap_GetBuffer(bitmap);
  const pixels = new Uint8ClampedArray(heap.HEAPU8.slice(start, start + 4 * width * height).buffer);
  c.FPDFBitmap_Destroy(bitmap);
  return new ImageData(pixels, width, height);
}
