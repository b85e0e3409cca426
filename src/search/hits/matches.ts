import { members } from '../../index/sets.ts';
import { buildQuery } from '../query/query.ts';
import { readQuestion } from '../question/read-question.ts';
import type { Corpus } from '../types.ts';

/** The ordinals of a document's passages that match a query, in order: its identifiers if any is there, else its words. */
export function matchesIn(corpus: Corpus, document: string, query: string): number[] {
  const { first = 0, passages = 0 } = corpus.index.shelf.byDocument.get(document) ?? {};
  const terms = [...buildQuery(corpus, readQuestion(corpus, query)).terms];
  const holding = (some: typeof terms): number[] =>
    members(corpus.index.holding(some.map(([term]) => term)).subarray(first, first + passages));
  const exact = holding(terms.filter(([, { mark, weight }]) => mark === 'identifier' && weight === 1));
  return exact.length > 0 ? exact : holding(terms);
}
