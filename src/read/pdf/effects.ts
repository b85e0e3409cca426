import { boundsOf, median, onOneLine } from '../layout/geometry.ts';
import type { PdfWord } from './words.ts';

/** Drops the second printing of a word, by which bold and shadows are faked. */
export function withoutOverprints(words: PdfWord[]): PdfWord[] {
  const byText = new Map<string, PdfWord[]>();
  return words.filter((word) => {
    const same = byText.get(word.text) ?? [];
    const near = 0.15 * word.size;
    // A plan may hold one label thousands of times, and a second printing follows soon after the first.
    let first: PdfWord | undefined;
    for (let at = same.length - 1; !first && at >= 0 && at >= same.length - 50; at--) {
      if (Math.abs(same[at].left - word.left) < near && Math.abs(same[at].top - word.top) < near) first = same[at];
    }
    if (first) first.bold = true;
    else if (same.push(word) === 1) byText.set(word.text, same);
    return !first;
  });
}

/** Closes up words that were typed with a space after each letter: P L A T I N U M. */
export function withoutLetterSpacing(words: PdfWord[]): PdfWord[] {
  const closed: PdfWord[] = [];
  for (let start = 0, end = 1; start < words.length; start = end++) {
    while (end < words.length && areSpacedLetters(words[end - 1], words[end])) end++;
    if (end - start === 1) closed.push(words[start]);
    else closed.push(...closeUp(words.slice(start, end)));
  }
  return closed;
}

function areSpacedLetters(before: PdfWord, after: PdfWord): boolean {
  if (before.text.length > 1 || after.text.length > 1 || before.angle !== after.angle) return false;
  const gap = (after.left - before.right) / after.size;
  return gap > 0 && gap < 1.6 && onOneLine(before, after) && /^[\p{Lu}\p{Ll}\d&]+$/u.test(before.text + after.text);
}

function closeUp(letters: PdfWord[]): PdfWord[] {
  const text = letters.map((letter) => letter.text).join('');
  const gaps = letters.slice(1).map((letter, at) => letter.left - letters[at].right);
  const usual = median(gaps);
  // Aisles are lettered in order, and a row of ticks repeats one letter.
  const labels = /ABCD|BCDE|CDEF|DCBA|^(.)\1+$/i.test(text);
  if (!/\p{L}{4}/u.test(text) || labels || usual > 0.9 * letters[0].size) return letters;
  const groups: PdfWord[][] = [[letters[0]]];
  letters.slice(1).forEach((letter, at) => {
    if (gaps[at] > 1.4 * usual) groups.push([]);
    groups[groups.length - 1].push(letter);
  });
  return groups.map((group, at) => ({
    ...group[0],
    ...boundsOf(group),
    text: group.map((letter) => letter.text).join(''),
    tied: at > 0 || group[0].tied,
  }));
}
