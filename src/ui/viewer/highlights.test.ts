import { expect, test } from 'vitest';
import { focusOf, highlightsOf } from './highlights.ts';
import { zoomFor } from './zoom.ts';

/** One line for each text. A word in brackets is marked, and "_" is the second half of a hyphenated word. */
function page(...lines) {
  return lines.flatMap((line, row) =>
    line.split(' ').map((word, column) => ({
      text: word.replace(/[[\]_]/g, ''),
      mark: word.startsWith('[') ? (/\d/.test(word) ? 'identifier' : 'word') : undefined,
      box: { x: 0.1 * column, y: 0.05 * row, width: 0.095, height: 0.02 },
    })),
  );
}

test('of two marks on a page, the one in the passage is current', () => {
  const words = page('Oskby Marine [4C12]', 'Sable Inks 4C14', 'Tove Glass [4C12]');
  const highlights = highlightsOf(words, 'Tove Glass\t4C12');
  expect(highlights.map(({ current }) => current)).toEqual([false, true]);
  expect(focusOf(highlights).box.y).toBe(0.1);
});

test('neighbouring marks join, and both halves of a hyphenated word are marked', () => {
  const highlights = highlightsOf(page('right of [first] [refusal] on [cancellation]', '_ of the stand'));
  expect(highlights.map(({ text, box }) => [text, box.y])).toEqual([
    ['first refusal', 0],
    ['cancellation', 0],
    ['', 0.05],
  ]);
});

test('a passage with no marked word is shaded line by line', () => {
  const words = page('Lunch is at noon.', 'We may relocate any', 'exhibitor at will.', 'Doors shut at six.');
  const highlights = highlightsOf(words, 'We may relocate any exhibitor at will.');
  expect(highlights.map(({ kind, text }) => [kind, text])).toEqual([
    ['passage', 'We may relocate any'],
    ['passage', 'exhibitor at will.'],
  ]);
});

test('small print and stands on a plan are zoomed to, and ordinary text is not', () => {
  const size = { width: 600, height: 850 };
  const mark = (height) => ({ text: '4C12', kind: 'identifier', box: { x: 0, y: 0, width: 2 * height, height } });
  expect(zoomFor(mark(0.012), size, false)).toBe(1);
  expect(zoomFor(mark(0.012), size, true)).toBe(2);
  expect(zoomFor(mark(0.004), size, false)).toBe(4);
});
