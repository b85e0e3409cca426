import type { Scored } from '../../index/top.ts';

/** Each passage's rank in a list that is sorted by score, from `first`. Equal scores share a rank. */
export function ranksOf(list: Scored[], first = 1): Map<number, number> {
  const ranks = new Map<number, number>();
  let rank = first;
  for (const [i, [passage, score]] of list.entries()) {
    if (i > 0 && score !== list[i - 1][1]) rank = first + i;
    ranks.set(passage, rank);
  }
  return ranks;
}

/** Reciprocal rank fusion. A list that lacks the passage adds nothing. */
export const fuse = (ranks: (number | undefined)[], k: number): number =>
  ranks.reduce((sum: number, rank) => (rank === undefined ? sum : sum + 1 / (k + rank)), 0);
