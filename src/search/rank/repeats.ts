import { DEPTH } from '../../index/components.ts';
import { both, members, without } from '../../index/sets.ts';
import type { PassageSet } from '../../index/shelf.ts';
import type { Scored } from '../../index/top.ts';
import { byEdition, passagesOf, scopeAt, scopesOf } from '../scopes.ts';
import type { Corpus } from '../types.ts';

/** How often the retrievers are asked again, each time past the repeats that filled their lists. */
const MOST_ROUNDS = 3;

export interface Distinct {
  lists: Scored[][];
  /** For the passage that stands for a repeated text, how many others have that text. */
  copies: Map<number, number>;
}

/**
 * Keeps one passage of each text, from the newest edition. Without this, the clause that four hundred contracts share
 * is the whole result. `rank` runs the retrievers within a set. Rows of lists are left alone: they differ by edition.
 */
export function withoutRepeats(
  corpus: Corpus,
  first: Scored[][],
  within: PassageSet | undefined,
  rank: (set: PassageSet) => Scored[][],
): Distinct {
  const { index } = corpus;
  const scopes = scopesOf(corpus);
  const copies = new Map<number, number>();
  let [lists, open] = [first, within];
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const byText = new Map<number, number[]>();
    for (const passage of new Set(lists.flat().map(([it]) => it))) {
      if (scopeAt(scopes, passage).type === 'exhibitor list') continue;
      byText.set(index.textKey(passage), [...(byText.get(index.textKey(passage)) ?? []), passage]);
    }
    const repeated = new Map([...byText].filter(([, passages]) => passages.length > 1));
    if (repeated.size === 0) break;

    const dropped = both(index.withTexts(repeated), open);
    const counts = new Map<number, number>();
    for (const key of members(dropped).map((passage) => index.textKey(passage)))
      counts.set(key, (counts.get(key) ?? 0) + 1);
    for (const [key, passages] of repeated) {
      const [kept] = passages.sort((a, b) => byEdition(scopeAt(scopes, a), scopeAt(scopes, b)));
      dropped[kept] = 0;
      copies.set(kept, (counts.get(key) ?? 1) - 1);
    }
    const left = lists.map((list) => list.filter(([passage]) => !dropped[passage]));
    const isCrowdedOut = lists.some((list, i) => list.length === DEPTH && left[i].length < DEPTH / 2);
    if (!isCrowdedOut || round === MOST_ROUNDS) return { lists: left, copies };
    open = without(open ?? passagesOf(corpus, () => true), dropped);
    lists = rank(open);
  }
  return { lists, copies };
}
