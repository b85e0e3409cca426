import { idf, saturation } from './bm25.ts';
import { countAt } from './postings.ts';
import type { PassageSet, Shelf } from './shelf.ts';
import { type Scored, Top } from './top.ts';

/** Terms or phrases, and what each one's BM25 score is multiplied by. */
export type Weights = Record<string, number>;

export const idfOf = (shelf: Shelf, term: string): number => idf(shelf.size, shelf.count(term));

/** The best `depth` passages by BM25, with statistics over the whole library whatever the filter. */
export function scanKeywords(shelf: Shelf, weights: Weights, depth: number, within?: PassageSet): Scored[] {
  const terms = Object.entries(weights).map(([term, weight]) => ({
    lists: shelf.listsOf(term),
    worth: weight * idfOf(shelf, term),
  }));
  const top = new Top(depth, shelf.compare);
  const perLength = 1 / shelf.averageLength;
  const scores = new Float64Array(Math.max(0, ...shelf.shelved.map(({ numbers }) => numbers.length)));

  for (const [p, { part, numbers }] of shelf.shelved.entries()) {
    if (!terms.some(({ lists }) => lists[p])) continue;
    const { lengths } = part.segment;
    for (const { lists, worth } of terms) {
      const { positions = [], counts = [] } = lists[p] ?? {};
      for (let i = 0; i < positions.length; i++)
        scores[positions[i]] += worth * saturation(counts[i], lengths[positions[i]] * perLength);
    }
    for (let position = 0; position < numbers.length; position++) {
      const score = scores[position];
      if (score > 0 && score >= top.floor && (!within || within[numbers[position]]))
        top.offer(numbers[position], score);
    }
    scores.fill(0, 0, numbers.length);
  }
  return top.best();
}

/** One term's unweighted BM25 score in one passage. */
export function termScore(shelf: Shelf, term: string, passage: number): number {
  const { shelved, position } = shelf.locate(passage);
  const list = shelf.listsOf(term)[shelf.shelved.indexOf(shelved)];
  const count = list ? countAt(list, position) : 0;
  return count && idfOf(shelf, term) * saturation(count, shelved.part.segment.lengths[position] / shelf.averageLength);
}
