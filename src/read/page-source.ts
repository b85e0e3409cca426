import type { PageWord } from './types.ts';

/** One page of a PDF, or a picture. */
export interface SourcePage {
  /** In points. */
  width: number;
  height: number;
  /** The width at which OCR reads it best. */
  ocrPixels: number;
  /** Its own text, which needs no OCR. */
  words: PageWord[];
  render(width: number, height: number): ImageData;
}

export interface PageSource {
  /** Pages count from 1. The page must not be kept after `work` returns. */
  withPage<T>(number: number, work: (page: SourcePage) => T): T;
  close(): void;
}
