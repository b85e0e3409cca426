import type { PageSource } from '../page-source.ts';
import { openPdf } from './document.ts';
import { pageWordsOf } from './page-words.ts';
import { render } from './render.ts';

const OCR_DOTS_PER_INCH = 300;

export async function openPdfPages(bytes: Uint8Array): Promise<PageSource> {
  const document = await openPdf(bytes);
  return {
    withPage: (number, work) =>
      document.withPage(number, (page) =>
        work({
          width: page.bounds.right,
          height: page.bounds.bottom,
          ocrPixels: (page.bounds.right * OCR_DOTS_PER_INCH) / 72,
          words: pageWordsOf(page),
          render: (width, height) => render(page, width, height),
        }),
      ),
    close: document.close,
  };
}
