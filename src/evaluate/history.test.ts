import { expect, it } from 'vitest';
import { NO_SCORES, withModelScores } from './history.ts';
import { measure } from './metrics.ts';

const report = (query: string, rank: number) => ({
  results: [{ query, kind: 'meaning' as const, answers: [], ranks: {} }],
  unanswerable: [],
  metrics: { vector: measure([{ grade: 1, rank }]) },
  sweep: [],
});
const stamp = (model: string) => ({ at: 0, model, passages: 9 });

it('keeps the latest scores of each model, and tells which were taken on the same queries', () => {
  let history = withModelScores(NO_SCORES, stamp('small'), report('theft', 4));
  history = withModelScores(history, stamp('old'), report('noise', 5));
  history = withModelScores(history, stamp('large'), report('theft', 1));
  history = withModelScores(history, stamp('small'), report('theft', 2));

  expect(history.models.map(({ model, metrics }) => [model, metrics.vector?.mrr])).toEqual([
    ['small', 0.5],
    ['large', 1],
    ['old', 0.2],
  ]);
  const [small, large, old] = history.models;
  expect(small.labels).toBe(large.labels);
  expect(small.labels).not.toBe(old.labels);
});
