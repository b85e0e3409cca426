import type { PdfPage } from './document.ts';
import { withoutLetterSpacing, withoutOverprints } from './effects.ts';
import { glyphsOf } from './glyphs.ts';
import { isGarbage } from './needs-ocr.ts';
import { wordsOf, type PdfWord } from './words.ts';

/** The words that can be trusted, in the order of drawing. `garbled` says that others had to be left out. */
export function textOf(page: PdfPage): { words: PdfWord[]; garbled: boolean } {
  const glyphs = glyphsOf(page);
  const words = withoutLetterSpacing(withoutOverprints(wordsOf(glyphs)));
  const garbled = isGarbage(glyphs, words);
  return { words: garbled ? [] : words, garbled };
}

/** The words of each direction, the commonest first. */
export function byAngle(words: PdfWord[]): [angle: number, words: PdfWord[]][] {
  const groups = new Map<number, PdfWord[]>();
  for (const word of words) {
    const group = groups.get(word.angle);
    if (group) group.push(word);
    else groups.set(word.angle, [word]);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}
