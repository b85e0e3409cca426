import type { PassageSet } from './shelf.ts';

/** The members of `a` that `b` has too; a missing `b` is everything. */
export function both(a: PassageSet, b?: PassageSet): PassageSet {
  const set = a.slice();
  for (let i = 0; b && i < set.length; i++) set[i] &= b[i];
  return set;
}

export function either(a: PassageSet, b: PassageSet): PassageSet {
  const set = a.slice();
  for (let i = 0; i < set.length; i++) set[i] |= b[i];
  return set;
}

export function without(a: PassageSet, b: PassageSet): PassageSet {
  const set = a.slice();
  for (let i = 0; i < set.length; i++) set[i] &= ~b[i];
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
