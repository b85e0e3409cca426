import type { QueryEmbedding } from '../../embed/types.ts';
import type { PassageIndex } from '../../index/passage-index.ts';
import { showTerm } from '../../text/terms.ts';
import type { Query } from '../query/query.ts';
import type { Explanation } from '../types.ts';

/** What each term and the vector give one passage, whichever list it came from. */
export function explain(
  index: PassageIndex,
  query: Query,
  passage: number,
  embedding: QueryEmbedding | undefined,
  fusion: Explanation['fusion'],
): { why: Explanation; onTopic: boolean } {
  const terms: Explanation['terms'] = [];
  let [bm25, onTopic] = [0, false];
  for (const [term, { weight, mark, topical }] of query.terms) {
    const score = weight * index.termScore(term, passage);
    if (score === 0) continue;
    terms.push({ term: showTerm(term), idf: index.idf(term), score, synonym: mark === 'synonym' });
    bm25 += score;
    onTopic ||= topical;
  }
  return { why: { terms, bm25, cosine: embedding && index.cosine(embedding.vector, passage), fusion }, onTopic };
}
