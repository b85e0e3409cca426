import type { Metrics } from '../../evaluate/metrics.ts';
import type { List, QueryKind, Ranking } from '../../evaluate/types.ts';
import { formatNumber } from '../parts/wording.ts';

export const RANKING_NAMES: Record<Ranking, string> = {
  keyword: 'Keyword (BM25)',
  vector: 'Meaning (vector)',
  fused: 'Both (fused)',
  reranked: 'Both, re-ranked',
};

export const LIST_NAMES: Record<List, string> = {
  best: 'Best matches (fused)',
  keyword: RANKING_NAMES.keyword,
  vector: RANKING_NAMES.vector,
};

export const KIND_NAMES: Record<QueryKind, string> = {
  identifier: 'Identifiers',
  acronym: 'Acronyms',
  code: 'Codes',
  name: 'Names',
  meaning: 'Meaning',
};

export const METRIC_NAMES: [keyof Metrics, string][] = [
  ['recallAt1', 'Recall@1'],
  ['recallAt5', 'Recall@5'],
  ['recallAt10', 'Recall@10'],
  ['mrr', 'MRR'],
  ['ndcg', 'nDCG@10'],
];

export const formatScore = (score: number | undefined): string => score?.toFixed(3) ?? '–';
export const outOf = (part: number, whole: number): string => `${formatNumber(part)} of ${formatNumber(whole)}`;

const moments = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
export const formatMoment = (time: number): string => moments.format(time);
