import { loaded, locked, Unreadable } from '../failure.ts';
import type { Rect } from '../layout/types.ts';
import type { Matrix } from './matrix.ts';
import { loadPdfium, readFloats, type Pdfium } from './pdfium.ts';

/** From FPDF_GetLastError. */
const ERROR = { password: 4, security: 5 };

export interface PdfPage {
  pdfium: Pdfium;
  handle: number;
  /** The form-filling environment, or 0 in a document with no form. */
  form: number;
  /** The page as it is displayed, cropped and rotated, in points from its top left corner. */
  bounds: Rect;
  /** From the page's own coordinates to the displayed ones. */
  toDisplay: Matrix;
}

export interface PdfDocument {
  pageCount: number;
  /** Pages count from 1. The page is closed again when `work` returns. Throws for a damaged page. */
  withPage<T>(number: number, work: (page: PdfPage) => T): T;
  /** The file again, without its encryption. */
  unlocked(): Uint8Array<ArrayBuffer>;
  close(): void;
}

export async function openPdf(bytes: Uint8Array, password?: string): Promise<PdfDocument> {
  const pdfium = await loaded(loadPdfium());
  const { c, wrapped, heap } = pdfium;
  const data = c.malloc(bytes.length);
  if (!data) throw new Unreadable('limit', 'There is not enough memory to open this PDF. Split it up.');
  heap.HEAPU8.set(bytes, data);
  const document = wrapped.FPDF_LoadMemDocument(data, bytes.length, password ?? '');
  if (!document) {
    const error = c.FPDF_GetLastError();
    c.free(data);
    if (error === ERROR.password) throw locked(password);
    if (error !== ERROR.security) throw new Error(`PDFium could not open the file (error ${error})`);
    throw new Unreadable(
      'unsupported',
      'This PDF is protected by a certificate or rights management. Add an unprotected copy.',
    );
  }
  const formInfo = c.FPDF_GetFormType(document) ? c.PDFiumExt_OpenFormFillInfo() : 0;
  const form = formInfo && c.PDFiumExt_InitFormFillEnvironment(document, formInfo);

  return {
    pageCount: c.FPDF_GetPageCount(document),
    withPage(number, work) {
      const handle = c.FPDF_LoadPage(document, number - 1);
      if (!handle) throw new DamagedPage(`Page ${number} is damaged.`);
      if (form) c.FORM_OnAfterLoadPage(handle, form);
      try {
        return work({ pdfium, handle, form, ...displayOf(pdfium, handle) });
      } finally {
        if (form) c.FORM_OnBeforeClosePage(handle, form);
        c.FPDF_ClosePage(handle);
      }
    },
    unlocked() {
      c.EPDF_RemoveEncryption(document);
      return save(pdfium, document);
    },
    close() {
      if (form) c.PDFiumExt_ExitFormFillEnvironment(form);
      if (formInfo) c.PDFiumExt_CloseFormFillInfo(formInfo);
      c.FPDF_CloseDocument(document);
      c.free(data);
    },
  };
}

export function save({ c, heap }: Pdfium, document: number): Uint8Array<ArrayBuffer> {
  const writer = c.PDFiumExt_OpenFileWriter();
  c.PDFiumExt_SaveAsCopy(document, writer);
  const size = c.PDFiumExt_GetFileWriterSize(writer);
  const data = c.malloc(size);
  c.PDFiumExt_GetFileWriterData(writer, data, size);
  const bytes = heap.HEAPU8.slice(data, data + size);
  c.free(data);
  c.PDFiumExt_CloseFileWriter(writer);
  return bytes;
}

export class DamagedPage extends Error {}

function displayOf(pdfium: Pdfium, page: number): Pick<PdfPage, 'bounds' | 'toDisplay'> {
  const { c, out } = pdfium;
  c.FPDF_GetPageBoundingBox(page, out);
  const [left, top, right, bottom] = readFloats(pdfium, 4);
  const byQuarterTurn = [
    [1, 0, 0, -1, -left, top],
    [0, 1, 1, 0, -bottom, -left],
    [-1, 0, 0, 1, right, -bottom],
    [0, -1, -1, 0, top, right],
  ];
  return {
    bounds: { left: 0, top: 0, right: c.FPDF_GetPageWidthF(page), bottom: c.FPDF_GetPageHeightF(page) },
    toDisplay: byQuarterTurn[c.FPDFPage_GetRotation(page)],
  };
}
