/** Retrieval metrics as trec_eval defines them: `recall`, `recip_rank` cut at ten, and `ndcg_cut` with linear gains. */

/** How far down a list the metrics look. */
export const DEPTH = 10;

/** One right answer to a query: how good it is, and its rank from 1 if the list holds it. */
export interface Judged {
  grade: number;
  rank?: number;
}

export interface Metrics {
  recallAt1: number;
  recallAt5: number;
  recallAt10: number;
  mrr: number;
  ndcg: number;
}

/** The best rank of any right answer, if it is within DEPTH. */
export function firstRank(answers: Judged[]): number | undefined {
  const best = Math.min(...answers.map(({ rank }) => rank ?? Infinity));
  return best <= DEPTH ? best : undefined;
}

/** One query's metrics. It has at least one right answer, and no two share a rank. */
export function measure(answers: Judged[]): Metrics {
  const recallAt = (k: number): number => answers.filter(({ rank = Infinity }) => rank <= k).length / answers.length;
  const ideal = answers.toSorted((a, b) => b.grade - a.grade).map(({ grade }, place) => ({ grade, rank: place + 1 }));
  return {
    recallAt1: recallAt(1),
    recallAt5: recallAt(5),
    recallAt10: recallAt(10),
    mrr: 1 / (firstRank(answers) ?? Infinity),
    ndcg: discountedGain(answers) / discountedGain(ideal),
  };
}

/** Every query weighs the same. */
export function average(queries: Metrics[]): Metrics {
  const mean = (name: keyof Metrics): number => queries.reduce((sum, each) => sum + each[name], 0) / queries.length;
  return {
    recallAt1: mean('recallAt1'),
    recallAt5: mean('recallAt5'),
    recallAt10: mean('recallAt10'),
    mrr: mean('mrr'),
    ndcg: mean('ndcg'),
  };
}

function discountedGain(answers: Judged[]): number {
  return answers.reduce(
    (sum, { grade, rank = Infinity }) => sum + (rank <= DEPTH ? grade / Math.log2(rank + 1) : 0),
    0,
  );
}
