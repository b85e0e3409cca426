import type { QueryEmbedding } from '../embed/types.ts';
import { either, without } from '../index/sets.ts';
import type { Shelf } from '../index/shelf.ts';
import { answer } from './answer/answer.ts';
import { type Bounds, boundsOf } from './bounds.ts';
import { correctSlips } from './query/corrections.ts';
import { withholdOthers } from './customer/customer-view.ts';
import { exactTiers, type Tier } from './rank/exact.ts';
import { countMatches } from './facets.ts';
import { markTerms } from './hits/highlight.ts';
import { maskAmounts } from './customer/mask-amounts.ts';
import { buildQuery, type Query } from './query/query.ts';
import { topicOf } from './question/intent.ts';
import { readQuestion } from './question/read-question.ts';
import type { Question } from './question/types.ts';
import { houseRules } from './rank/house-rules.ts';
import { finishRankings } from './rank/rankings.ts';
import { retrieve } from './rank/retrieve.ts';
import { suggest } from './suggest.ts';
import type { Corpus, SearchRequest, SearchResults } from './types.ts';

/** Past this share of unknown tokens the model cannot read the query, and its ranking would only drag the other down. */
const UNREADABLE = 0.25;

interface WordMatches {
  shelf: Shelf;
  bounds: Bounds;
  tiers: Tier[];
  isExacting: boolean;
  counts: Pick<SearchResults, 'chips' | 'facets' | 'matches'>;
}

/** All that the query's words alone decide. It holds for the state of the index that `shelf` names. */
function matchWords(corpus: Corpus, question: Question, query: Query): WordMatches {
  const { index } = corpus;
  const { stands, references, phrases, excluded } = question;
  const bounds = boundsOf(corpus, question);
  const tiers = exactTiers(corpus, question, query, bounds);
  const isExacting = phrases.length > 0 || (stands.length + references.length > 0 && topicOf(question).length === 0);
  const unfiltered = !isExacting ? [] : bounds.allowed ? exactTiers(corpus, question, query, {}) : tiers;
  const matching = unfiltered
    .map(({ passages }) => passages)
    .reduce(either, index.holding(isExacting ? [] : query.terms.keys()));
  const counts = countMatches(corpus, question, without(matching, index.holding(excluded.map(({ key }) => key))));
  return { shelf: index.shelf, bounds, tiers, isExacting, counts };
}

async function searchOnce(corpus: Corpus, { query: typed, customerView }: SearchRequest): Promise<SearchResults> {
  const { index } = corpus;
  const asTyped = readQuestion(corpus, typed);
  const draft = buildQuery(corpus, asTyped);
  const embed = async ({ text }: Query): Promise<QueryEmbedding | undefined> =>
    /[\p{L}\p{N}]/u.test(text) && index.size > 0 ? corpus.embedQuery(text) : undefined;
  // The model has a thread of its own, so it starts first, on the chance that nothing needs correcting.
  const drafted = embed(draft);
  const { query: corrected, corrections } = await correctSlips(corpus, typed, draft);
  const question = corrected === typed ? asTyped : readQuestion(corpus, corrected);
  const query = corrected === typed ? draft : buildQuery(corpus, question);
  const highlight = markTerms(query.terms);
  const early = matchWords(corpus, question, query);
  const [embedding, suggestions, card] = await Promise.all([
    query === draft ? drafted : embed(query),
    suggest(corpus, asTyped),
    answer({ corpus, question, bounds: early.bounds, highlight }),
  ]);
  const votes = embedding !== undefined && embedding.unknownShare < UNREADABLE;

  const { bounds, tiers, isExacting, counts } =
    early.shelf === index.shelf ? early : matchWords(corpus, question, query);
  const retrieved = retrieve(corpus, { query, bounds, tiers, among: houseRules(corpus, question), embedding, votes });
  const voting = votes ? embedding : undefined;
  const rankings = await finishRankings(corpus, retrieved, { query, highlight, embedding: voting, isExacting });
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
