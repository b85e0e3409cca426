import type { LabelledReport, Ranking } from '../../evaluate/types.ts';
import { count } from '../parts/wording.ts';
import { formatScore } from './words.ts';

/** What the hybrid ranking gains, or loses, against vectors alone. Nothing when there were no vectors to compare. */
export function describeGain({ results, metrics }: LabelledReport, hybrid: Ranking): string | undefined {
  if (!metrics.vector) return undefined;
  const lifts = results.map(({ ranks }) => (ranks.vector ?? Infinity) - (ranks[hybrid] ?? Infinity));
  const [higher, lower] = [lifts.filter((lift) => lift > 0).length, lifts.filter((lift) => lift < 0).length];
  return (
    `Compared with meaning alone, your search puts it higher for ${count(higher, 'query', 'queries')} and lower for ${lower}. ` +
    `The overall score (nDCG@10) goes from ${formatScore(metrics.vector.ndcg)} to ${formatScore(metrics[hybrid]?.ndcg)}.`
  );
}
