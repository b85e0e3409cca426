import { expect, it } from 'vitest';
import { fuse, ranksOf } from './fusion.ts';

it('ranks agreement above one first place', () => {
  expect(fuse([1, 30], 60)).toBeCloseTo(0.0275, 5);
  expect(fuse([4, 4], 60)).toBeCloseTo(0.03125, 5);
});

it('adds nothing for a list that lacks the passage', () => {
  expect(fuse([1, undefined], 60)).toBe(1 / 61);
});

it('gives equal scores equal ranks', () => {
  expect([
    ...ranksOf([
      [7, 3],
      [8, 2],
      [9, 2],
      [5, 1],
    ]).values(),
  ]).toEqual([1, 2, 2, 4]);
});
