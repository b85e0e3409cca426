import type { QueryEmbedding } from '../embed/types.ts';
import { either, without } from '../index/sets.ts';
import { answer } from './answer/answer.ts';
import { boundsOf } from './bounds.ts';
import { correctSlips } from './query/corrections.ts';
import { withholdOthers } from './customer/customer-view.ts';
import { exactTiers } from './rank/exact.ts';
import { countMatches } from './facets.ts';
import { markTerms } from './hits/highlight.ts';
import { maskAmounts } from './customer/mask-amounts.ts';
import { buildQuery, type Query } from './query/query.ts';
import { topicOf } from './question/intent.ts';
import { readQuestion } from './question/read-question.ts';
import { finishRankings } from './rank/rankings.ts';
import { retrieve } from './rank/retrieve.ts';
import { suggest } from './suggest.ts';
import type { Corpus, SearchRequest, SearchResults } from './types.ts';

/** Past this share of unknown tokens the model cannot read the query, and its ranking would only drag the other down. */
const UNREADABLE = 0.25;

async function searchOnce(corpus: Corpus, { query: typed, customerView }: SearchRequest): Promise<SearchResults> {
  const { index } = corpus;
  const asTyped = readQuestion(corpus, typed);
  const draft = buildQuery(corpus, asTyped);
  const embed = async ({ text }: Query): Promise<QueryEmbedding | undefined> =>
    /[\p{L}\p{N}]/u.test(text) && index.size > 0 ? corpus.embedQuery(text) : undefined;
  // The model has a thread of its own, so it starts first, on the chance that nothing needs correcting.
  const [drafted, { query: corrected, corrections }, suggestions] = await Promise.all([
    embed(draft),
    correctSlips(corpus, typed, draft),
    suggest(corpus, asTyped),
  ]);
  const question = corrected === typed ? asTyped : readQuestion(corpus, corrected);
  const query = corrected === typed ? draft : buildQuery(corpus, question);
  const embedding = query === draft ? drafted : await embed(query);
  const votes = embedding !== undefined && embedding.unknownShare < UNREADABLE;

  const bounds = boundsOf(corpus, question);
  const tiers = exactTiers(corpus, question, query, bounds);
  const retrieved = retrieve(corpus, { query, bounds, tiers, embedding, votes });
  const highlight = markTerms(query.terms);
  const { stands, references, phrases, excluded } = question;
  const isExacting = phrases.length > 0 || (stands.length + references.length > 0 && topicOf(question).length === 0);
  const unfiltered = isExacting ? exactTiers(corpus, question, query, {}).map(({ passages }) => passages) : [];
  const matching = unfiltered.reduce(either, index.holding(isExacting ? [] : query.terms.keys()));
  const counts = countMatches(corpus, question, without(matching, index.holding(excluded.map(({ key }) => key))));

  const [rankings, card] = await Promise.all([
    finishRankings(corpus, retrieved, { query, highlight, embedding: votes ? embedding : undefined, isExacting }),
    answer({ corpus, question, bounds, highlight }),
  ]);
  const meaning = votes ? 'on' : embedding ? 'unreadable' : 'off';
  const chips = counts.chips.map((chip) =>
    chip.kind === 'company' && card?.kind === 'company' ? { ...chip, label: card.company } : chip,
  );
  const results = {
    query: typed,
    ...rankings,
    ...counts,
    chips,
    meaning,
    answer: card,
    suggestions,
    corrections,
    synonyms: query.synonyms,
  } as const;
  return customerView ? withholdOthers(corpus, question, results) : results;
}

/** Query -> question -> two rankings -> fusion -> re-ranking -> hits and an answer. */
export function search(corpus: Corpus, request: SearchRequest): Promise<SearchResults> {
  const view: Corpus = {
    index: corpus.index,
    // Read afresh, so that they still agree with the index after the search has waited for the model.
    get documents() {
      return corpus.documents;
    },
    get settings() {
      return corpus.settings;
    },
    loadTokens: (keys) => corpus.loadTokens(keys),
    embedQuery: async (text) => (request.keywordOnly ? undefined : corpus.embedQuery(text)),
    async loadPassages(refs) {
      const passages = refs.length > 0 ? await corpus.loadPassages(refs) : [];
      return request.customerView ? passages.map((passage) => passage && maskAmounts(passage)) : passages;
    },
  };
  return searchOnce(view, request);
}
