import { runsOf } from '../layout/runs.ts';
import type { Run } from '../layout/types.ts';
import type { PdfPage } from './document.ts';
import { withoutLetterSpacing, withoutOverprints } from './effects.ts';
import { isGarbage, NO_CHARACTER } from './garbage.ts';
import { glyphsOf } from './glyphs.ts';
import { wordsOf, type PdfWord } from './words.ts';

/** The words that can be trusted, in the order of drawing. `garbled` says that enough were left out to call for OCR. */
export function textOf(page: PdfPage): { words: PdfWord[]; garbled: boolean } {
  const all = withoutLetterSpacing(withoutOverprints(wordsOf(glyphsOf(page))));
  const garbage = new Set([...groupBy(all, (word) => word.font).values()].filter(isGarbage).flat());
  const lost = [...garbage].reduce((sum, word) => sum + word.text.length, 0);
  // A few odd words in a font of their own are symbols or a formula.
  const garbled = lost >= 20 || garbage.size > all.length / 2;
  const words = all.filter((word) => {
    word.text = word.text.replace(NO_CHARACTER, '');
    return word.text && !(garbled && garbage.has(word));
  });
  return { words, garbled };
}

/** The words of each direction, the commonest first. */
export function byAngle(words: PdfWord[]): [angle: number, words: PdfWord[]][] {
  return [...groupBy(words, (word) => word.angle)].sort(([, a], [, b]) => b.length - a.length);
}

/** Worked out when first asked for, since most pages have no field that needs a label. */
export function uprightRuns(words: PdfWord[]): () => Run[] {
  let runs: Run[] | undefined;
  return () => (runs ??= runsOf(words.filter((word) => word.angle === 0)));
}

function groupBy<Key>(words: PdfWord[], keyOf: (word: PdfWord) => Key): Map<Key, PdfWord[]> {
  const groups = new Map<Key, PdfWord[]>();
  for (const word of words) {
    const group = groups.get(keyOf(word));
    if (group) group.push(word);
    else groups.set(keyOf(word), [word]);
  }
  return groups;
}
