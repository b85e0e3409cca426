import { Unreadable } from './failure.ts';
import type { PageSource } from './page-source.ts';
import type { Reading } from './types.ts';

/** An A0 plan at 300 dots an inch has 140 million. */
const MOST_PIXELS = 150e6;
/** A picture has no size on paper, so its longer side is taken to be A4's. */
const LONG_SIDE_POINTS = 842;
/** Letters in a screenshot are too few pixels high for OCR until they are enlarged. */
const FEWEST_OCR_PIXELS = 2400;

/** A PNG or JPEG is one page that awaits OCR. */
export async function readImage(bytes: Uint8Array): Promise<Reading> {
  if (pixelsOf(bytes) > MOST_PIXELS) {
    throw new Unreadable('limit', `This picture has more than the limit of ${MOST_PIXELS / 1e6} million pixels.`);
  }
  return { blocks: [], pages: 1, scannedPages: [1], gaps: [] };
}

/** From the header, since a small file can decode to more than memory holds. Throws where the header is cut short. */
function pixelsOf(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isPng = bytes[0] === 0x89;
  if (isPng) return view.getUint32(16) * view.getUint32(20);
  const startsFrame = (marker: number): boolean => marker >= 0xffc0 && marker <= 0xffc3;
  let at = 2;
  while (!startsFrame(view.getUint16(at))) at += view.getUint16(at) === 0xffff ? 1 : 2 + view.getUint16(at + 2);
  return view.getUint16(at + 5) * view.getUint16(at + 7);
}

export async function openImagePages(bytes: Uint8Array<ArrayBuffer>): Promise<PageSource> {
  const picture = await createImageBitmap(new Blob([bytes]));
  const longSide = Math.max(picture.width, picture.height);
  const render = (width: number, height: number): ImageData => {
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('There is not enough memory to draw this picture.');
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  };
  const page = {
    width: (picture.width * LONG_SIDE_POINTS) / longSide,
    height: (picture.height * LONG_SIDE_POINTS) / longSide,
    ocrPixels: picture.width * Math.min(Math.max(1, FEWEST_OCR_PIXELS / longSide), 2.5),
    words: [],
    render,
  };
  return { withPage: (_, work) => work(page), close: () => picture.close() };
}
