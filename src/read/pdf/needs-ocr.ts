import { overlapAcross, overlapDown, share } from '../layout/geometry.ts';
import type { PdfPage } from './document.ts';
import { countPathSegments, picturesOf } from './drawings.ts';
import type { Glyph } from './glyphs.ts';
import type { PdfWord } from './words.ts';

export function isGarbage(glyphs: Glyph[], words: PdfWord[]): boolean {
  return share(glyphs, (glyph) => glyph.unmapped) > 0.5 && share(words, (w) => /[a-z]{3}/.test(w.text)) < 0.3;
}

export function looksScanned(page: PdfPage, words: PdfWord[]): boolean {
  const { bounds } = page;
  const cover = picturesOf(page).reduce(
    (sum, p) => sum + Math.max(0, overlapAcross(p, bounds)) * Math.max(0, overlapDown(p, bounds)),
    0,
  );
  return words.length === 0 && (cover > 0 || countPathSegments(page) > 200);
}
