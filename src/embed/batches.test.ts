import { expect, test } from 'vitest';
import { batchByLength } from './batches.ts';

test('short rows are not padded to the length of long passages', () => {
  expect(batchByLength([20, 250, 22, 240, 100])).toEqual([[1, 3], [4], [2, 0]]);
});

test('a batch of long passages is split to bound its memory', () => {
  expect(batchByLength(Array(40).fill(256)).map((batch) => batch.length)).toEqual([16, 16, 8]);
});
