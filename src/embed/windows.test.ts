import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutWindows } from './windows.ts';

const wordsOf = (tokensPerWord: number[]) => tokensPerWord.flatMap((count, word) => Array(count).fill(word));

test('every token is in exactly one window, and no window is over the limit', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 40 })), fc.integer({ min: 1, max: 30 }), (lengths, room) => {
      const words = wordsOf(lengths);
      const pieces = cutWindows(words, room).map(({ start, end }) => words.slice(start, end));
      expect(pieces.flat()).toEqual(words);
      expect(pieces.every((piece) => piece.length <= room)).toBe(true);
      expect(pieces).toHaveLength(Math.max(1, Math.ceil(words.length / room)));
    }),
  );
});

test('a text just over the limit is halved between words, leaving no stub', () => {
  expect(cutWindows(wordsOf([4, 4, 3]), 10)).toEqual([
    { start: 0, end: 8 },
    { start: 8, end: 11 },
  ]);
});
