import type { Interaction } from './late-interaction.ts';
import type { Candidate } from './retrieve.ts';

/** Scales values to 0..1. Those that are missing stay so. */
function scale(values: (number | undefined)[]): (number | undefined)[] {
  const known = values.filter((value) => value !== undefined);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  return values.map((value) => (value === undefined ? undefined : high > low ? (value - low) / (high - low) : 1));
}

/**
 * Orders the fused candidates by BM25, cosine and late interaction, each scaled over the candidates and added with
 * equal weights. Exact tiers keep their order. BM25 stands in for what a passage lacks while it waits for its vector.
 */
export function rerank(
  fused: Candidate[],
  interactions: Map<Candidate, Interaction>,
): { candidate: Candidate; score: number }[] {
  const bm25 = scale(fused.map(({ why }) => why.bm25));
  const cosine = scale(fused.map(({ why }) => why.cosine));
  const late = scale(fused.map((candidate) => interactions.get(candidate)?.score));
  return fused
    .map((candidate, i) => {
      const words = bm25[i] ?? 0;
      return { candidate, score: (words + (cosine[i] ?? words) + (late[i] ?? words)) * candidate.certainty };
    })
    .sort((a, b) => a.candidate.tier - b.candidate.tier || (a.candidate.listed ? 0 : b.score - a.score));
}
