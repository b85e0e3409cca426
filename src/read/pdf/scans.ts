import { overlapAcross, overlapDown, turned, widthOf } from '../layout/geometry.ts';
import type { Rect } from '../layout/types.ts';
import type { PdfPage } from './document.ts';
import { countPathSegments, hasInvisibleText, picturesOf } from './drawings.ts';
import type { PdfWord } from './words.ts';

/** More characters than a header, a footer and a stamp come to. */
const TYPED_PAGE = 500;
/** About as many segments as a dozen letters have, once they are turned into outlines. */
const OUTLINED_TEXT = 200;

/** Whether what the page says is in a picture, or in outlines, and not in its text. A page that is merely illustrated is not. */
export function looksScanned(page: PdfPage, words: PdfWord[]): boolean {
  if (lengthOf(words) > TYPED_PAGE) return false;
  const { bounds } = page;
  const cover = (rect: Rect, within = bounds): number =>
    (Math.max(0, overlapAcross(rect, within)) * Math.max(0, overlapDown(rect, within))) /
    (bounds.right * bounds.bottom);
  const typedIn = (area: Rect): number => lengthOf(words.filter((word) => cover(turned(word, word.angle), area) > 0));
  const pictures = picturesOf(page);
  if (words.length === 0 && (pictures.length > 0 || countPathSegments(page) > OUTLINED_TEXT)) return true;

  // Nothing is typed between the header and the footer. Some scanners cut their picture into strips.
  const body = middleOf(bounds);
  if (typedIn(body) === 0) return pictures.reduce((sum, picture) => sum + cover(picture, body), 0) > 0.1;
  // A title is set on a photograph, but beside a scan. Only a stamp is set on a scan, and photographs are rarely grey.
  return pictures.some(
    (picture) =>
      cover(picture) > 0.5 &&
      (typedIn(middleOf(picture)) === 0 ? typedIn(body) < 150 : picture.isGrey() && !hasInvisibleText(page)),
  );
}

function lengthOf(words: PdfWord[]): number {
  return words.reduce((sum, word) => sum + word.text.length, 0);
}

function middleOf(rect: Rect): Rect {
  const [across, down] = [0.08 * widthOf(rect), 0.14 * (rect.bottom - rect.top)];
  return { left: rect.left + across, top: rect.top + down, right: rect.right - across, bottom: rect.bottom - down };
}
