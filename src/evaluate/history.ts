import { hash32 } from '../text/hash.ts';
import type { LabelledReport, ScoreHistory, SelfTestScore, Stamp } from './types.ts';

export const NO_SCORES: ScoreHistory = { selfTests: [], models: [] };

const KEPT_SELF_TESTS = 100;

export function withSelfTest(
  history: ScoreHistory,
  stamp: Stamp,
  { cases, absent, meaning }: SelfTestScore,
): ScoreHistory {
  return {
    ...history,
    selfTests: [{ ...stamp, cases, absent, meaning }, ...history.selfTests].slice(0, KEPT_SELF_TESTS),
  };
}

/** Replaces this model's scores, and keeps every other's. */
export function withModelScores(
  history: ScoreHistory,
  stamp: Stamp,
  { results, metrics }: LabelledReport,
): ScoreHistory {
  const labels = hash32(JSON.stringify(results.map(({ query, answers }) => [query, answers])));
  const others = history.models.filter(({ model }) => model !== stamp.model);
  return { ...history, models: [{ ...stamp, queries: results.length, labels, metrics }, ...others] };
}
