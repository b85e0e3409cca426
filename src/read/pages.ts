import { identify } from './identify.ts';
import { openImagePages } from './image.ts';
import type { SourcePage } from './page-source.ts';
import type { PageWord, RecognisedPage } from './types.ts';

/** The largest canvas that Safari draws. */
const MOST_PIXELS = 4096 * 4096;

/** The pages of a PDF, or a picture as one page, for the viewer and for OCR. They count from 1. */
export interface Pages {
  /** `pixels` is the width to draw at. `width` and `height` are in points. */
  draw(page: number, pixels: number): Promise<{ image: ImageBitmap; width: number; height: number; words: PageWord[] }>;
  /** Gives only what the page's own text lacks. */
  recognise(page: number): Promise<RecognisedPage>;
  close(): void;
}

export async function openPages(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<Pages> {
  const source =
    (await identify(name, bytes)) === 'image'
      ? await openImagePages(bytes)
      : await (await import('./pdf/open-pages.ts')).openPdfPages(bytes);
  return {
    async draw(number, pixels) {
      const [picture, { width, height, words }] = source.withPage(
        number,
        (page) => [renderAt(page, pixels), page] as const,
      );
      return { image: await createImageBitmap(picture), width, height, words };
    },
    async recognise(number) {
      const [picture, typed] = source.withPage(number, (page) => [renderAt(page, page.ocrPixels), page.words] as const);
      const { recognise } = await import('./ocr/recognise.ts');
      return recognise(number, picture, typed);
    },
    close: source.close,
  };
}

function renderAt(page: SourcePage, pixels: number): ImageData {
  const shape = page.height / page.width;
  const width = Math.min(pixels, Math.sqrt(MOST_PIXELS / shape));
  return page.render(Math.max(1, Math.floor(width)), Math.max(1, Math.floor(width * shape)));
}
