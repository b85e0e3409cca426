import { describe, expect, it } from 'vitest';
import { average, firstRank, measure } from './metrics.ts';

const at = (...ranks: (number | undefined)[]) => ranks.map((rank) => ({ grade: 1, rank }));

describe('metrics', () => {
  it('gives full marks to a list that leads with every answer', () => {
    expect(measure(at(2, 1))).toEqual({ recallAt1: 0.5, recallAt5: 1, recallAt10: 1, mrr: 1, ndcg: 1 });
  });

  it('halves nDCG for a lone answer in third place, since log2(4) is 2', () => {
    expect(measure(at(3))).toEqual({ recallAt1: 0, recallAt5: 1, recallAt10: 1, mrr: 1 / 3, ndcg: 0.5 });
  });

  it('counts an answer that was not found against recall and the ideal list', () => {
    const { recallAt5, recallAt10, mrr, ndcg } = measure(at(2, 7, undefined));
    expect([recallAt5, recallAt10, mrr]).toEqual([1 / 3, 2 / 3, 0.5]);
    // (0.6309 + 0.3333) / (1 + 0.6309 + 0.5)
    expect(ndcg).toBeCloseTo(0.4525, 4);
  });

  it('weighs answers by their grade', () => {
    const graded = [3, 2, 3, 1, 2].map((grade, place) => ({ grade, rank: [1, 2, 3, 5, 6][place] }));
    // (3 + 1.262 + 1.5 + 0.387 + 0.712) / (3 + 1.893 + 1 + 0.861 + 0.387)
    expect(measure(graded).ndcg).toBeCloseTo(6.861 / 7.141, 3);
  });

  it('looks no further than ten places, in the ideal list too', () => {
    expect(measure(at(11))).toEqual({ recallAt1: 0, recallAt5: 0, recallAt10: 0, mrr: 0, ndcg: 0 });
    expect(firstRank(at(11, undefined))).toBeUndefined();
    expect(measure(at(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, undefined, undefined)).ndcg).toBe(1);
  });

  it('averages over queries, however many answers each has', () => {
    expect(average([measure(at(3)), measure(at(2, 4, 5)), measure(at(1))]).mrr).toBeCloseTo(11 / 18);
  });
});
