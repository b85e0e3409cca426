import type { PassageSet } from './shelf.ts';

/** A set, four passages at a time. Its length is always a multiple of four. */
const wordsOf = (set: PassageSet): Int32Array => new Int32Array(set.buffer, set.byteOffset, set.length >> 2);

/** The members of `a` that `b` has too; a missing `b` is everything. */
export function both(a: PassageSet, b?: PassageSet): PassageSet {
  if (!b) return a;
  const set = a.slice();
  for (let [own, other, i] = [wordsOf(set), wordsOf(b), 0]; i < own.length; i++) own[i] &= other[i];
  return set;
}

export function either(a: PassageSet, b: PassageSet): PassageSet {
  const set = a.slice();
  for (let [own, other, i] = [wordsOf(set), wordsOf(b), 0]; i < own.length; i++) own[i] |= other[i];
  return set;
}

export function without(a: PassageSet, b: PassageSet): PassageSet {
  const set = a.slice();
  for (let [own, other, i] = [wordsOf(set), wordsOf(b), 0]; i < own.length; i++) own[i] &= ~other[i];
  return set;
}

export const isEmpty = (set: PassageSet): boolean => !set.includes(1);

export function members(set: PassageSet): number[] {
  const passages: number[] = [];
  for (let i = set.indexOf(1); i >= 0; i = set.indexOf(1, i + 1)) passages.push(i);
  return passages;
}

/** How many of the `count` passages from `first` on are members. */
export function countIn(set: PassageSet, first = 0, count = set.length): number {
  let sum = 0;
  for (let i = first; i < first + count; i++) sum += set[i];
  return sum;
}
