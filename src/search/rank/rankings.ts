import type { QueryEmbedding } from '../../embed/types.ts';
import type { Highlighter } from '../hits/highlight.ts';
import { buildHit, pairsOf } from '../hits/hits.ts';
import { type Interaction, lateInteraction } from './late-interaction.ts';
import type { Query } from '../query/query.ts';
import { rerank } from './rerank.ts';
import { type Candidate, type Retrieved, SHOWN } from './retrieve.ts';
import type { Corpus, Hit, SearchResults } from '../types.ts';

interface Ranking {
  query: Query;
  highlight: Highlighter;
  /** The query's embedding, when the model has a vote. */
  embedding?: QueryEmbedding;
  /** The question asks for an identifier or a phrase, which nothing that is merely near can answer. */
  isExacting: boolean;
}

async function interactionsOf(
  corpus: Corpus,
  fused: Candidate[],
  text: string,
  embedding: QueryEmbedding,
): Promise<Map<Candidate, Interaction>> {
  const interact = lateInteraction(corpus.index, text, embedding);
  const embedded = fused.filter(({ why }) => why.cosine !== undefined);
  const tokens = await corpus.loadTokens(embedded.map(({ textKey }) => textKey));
  return new Map(tokens.flatMap((signs, i) => (signs ? [[embedded[i], interact(signs)] as const] : [])));
}

/**
 * Whether a passage is close in meaning. A cosine near the model's threshold is settled by how well the query's words
 * are answered: "move" by "relocate" makes it close, and nonsense that merely looks like a code does not.
 */
function isClose({ close }: QueryEmbedding, cosine = -1, interaction?: Interaction): boolean {
  const similarities = interaction?.matches.map(({ similarity }) => similarity) ?? [];
  const answered = similarities.reduce((sum, similarity) => sum + similarity / similarities.length, 0) || 0.4;
  return (cosine - close) / (1 - close) + 0.7 * (answered - 0.5) >= 0;
}

/** Re-ranks the fused list, and turns all three lists into hits. */
export async function finishRankings(
  corpus: Corpus,
  { fused, keyword, vector }: Retrieved,
  { query, highlight, embedding, isExacting }: Ranking,
): Promise<Pick<SearchResults, 'best' | 'keyword' | 'vector' | 'reranked'>> {
  const reranked = corpus.settings.rerank && embedding !== undefined;
  // Loading the few passages that will not be shown costs less than a second trip to the store.
  const candidates = [...new Set([...fused, ...keyword, ...vector])];
  const [interactions, loaded] = await Promise.all([
    reranked ? interactionsOf(corpus, fused, query.text, embedding) : new Map<Candidate, Interaction>(),
    corpus.loadPassages(candidates.map(({ ref }) => ref)),
  ]);
  const passages = new Map(candidates.map((candidate, i) => [candidate, loaded[i]]));
  const scores = new Map(reranked ? rerank(fused, interactions).map(({ candidate, score }) => [candidate, score]) : []);
  const isWeak = (candidate: Candidate): boolean =>
    !candidate.exact &&
    (isExacting ||
      !(candidate.onTopic || (embedding && isClose(embedding, candidate.why.cosine, interactions.get(candidate)))));
  const best = (reranked ? [...scores.keys()] : fused)
    .toSorted((a, b) => Number(isWeak(a)) - Number(isWeak(b)))
    .slice(0, SHOWN.best);

  const shown = [...new Set([...best, ...keyword, ...vector])];

  const hits = new Map<Candidate, Hit>();
  for (const [i, candidate] of shown.entries()) {
    const [passage, score] = [passages.get(candidate), scores.get(candidate)];
    if (!passage) continue;
    if (i < best.length) candidate.ranks.best = i + 1;
    if (score !== undefined)
      candidate.why.rerank = { score, pairs: pairsOf(query.text, passage, interactions.get(candidate)?.matches ?? []) };
    hits.set(candidate, buildHit(candidate, passage, query.terms, highlight, isWeak(candidate)));
  }
  const hitsOf = (list: Candidate[]): Hit[] => list.flatMap((candidate) => hits.get(candidate) ?? []);
  return { best: hitsOf(best), keyword: hitsOf(keyword), vector: hitsOf(vector), reranked };
}
