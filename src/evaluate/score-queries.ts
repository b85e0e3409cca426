import type { QueryEmbedding } from '../embed/types.ts';
import { search } from '../search/search.ts';
import type { Corpus, Hit, SearchSettings } from '../search/types.ts';
import { guessKind } from './guess-kind.ts';
import { judge, missingAnswers } from './judge.ts';
import { average, firstRank, measure, type Metrics } from './metrics.ts';
import {
  RANKINGS,
  type LabelledQuery,
  type LabelledReport,
  type QueryResult,
  type Ranking,
  type Run,
} from './types.ts';

const FUSION_CONSTANTS = [1, 5, 10, 20, 40, 60, 100, 200];

/** Runs each query through the real search, under the library's own synonyms and formats, and scores every ranking. */
export async function* scoreQueries(corpus: Corpus, queries: LabelledQuery[]): Run<LabelledReport> {
  const missing = yield* missingAnswers(corpus, queries);
  const isAnswerable = ({ answers }: LabelledQuery): boolean => answers.some((answer) => !missing.has(answer));
  const answerable = queries.filter(isAnswerable);

  const embedQuery = rememberLast((text) => corpus.embedQuery(text));
  const withSettings = (change: Partial<SearchSettings>): Corpus => ({
    ...corpus,
    embedQuery,
    settings: { ...corpus.settings, ...change },
  });
  const reranking = withSettings({ rerank: true });
  const constants = [...new Set([...FUSION_CONSTANTS, corpus.settings.fusionK])].sort((a, b) => a - b);
  const fusions = constants.map((k) => ({
    k,
    plain: withSettings({ rerank: false, fusionK: k }),
    scores: [] as Metrics[],
  }));

  const results: QueryResult[] = [];
  const scores: Record<Ranking, Metrics[]> = { keyword: [], vector: [], fused: [], reranked: [] };
  let meaning = false;
  for (const [done, { query, kind, answers: labelled }] of answerable.entries()) {
    const progress = { step: 'searching', done, total: answerable.length } as const;
    const answers = labelled.filter((answer) => !missing.has(answer));
    yield progress;
    const found = await search(reranking, { query });
    meaning ||= found.meaning !== 'off';

    const lists: Record<Ranking, Hit[]> = {
      keyword: found.keyword,
      vector: found.vector,
      fused: [],
      reranked: found.best,
    };
    for (const fusion of fusions) {
      yield progress;
      const { best } = await search(fusion.plain, { query });
      fusion.scores.push(measure(await judge(corpus, best, answers)));
      if (fusion.k === corpus.settings.fusionK) lists.fused = best;
    }

    const ranks: QueryResult['ranks'] = {};
    for (const ranking of RANKINGS) {
      const judged = await judge(corpus, lists[ranking], answers);
      scores[ranking].push(measure(judged));
      ranks[ranking] = firstRank(judged);
    }
    results.push({ query, kind: kind ?? guessKind(query, found.chips), answers, ranks });
  }

  const measured: readonly Ranking[] = meaning ? RANKINGS : results.length > 0 ? ['keyword', 'fused'] : [];
  return {
    results,
    unanswerable: queries.filter((query) => !isAnswerable(query)),
    metrics: Object.fromEntries(measured.map((ranking) => [ranking, average(scores[ranking])])),
    sweep: meaning ? fusions.map(({ k, scores }) => ({ k, ndcg: average(scores).ndcg })) : [],
  };
}

/** Each query is searched nine or ten times in a row, and needs the model once. */
function rememberLast(embed: Corpus['embedQuery']): Corpus['embedQuery'] {
  let last: { text: string; embedding: Promise<QueryEmbedding | undefined> } | undefined;
  return (text) => {
    if (last?.text !== text) last = { text, embedding: embed(text) };
    return last.embedding;
  };
}
