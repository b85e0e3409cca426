import type { ModelDescription } from './description.ts';
import type { Embedder } from './embedder.ts';

/** Their lengths differ a little, so that on a GPU they share a batch and test its padding. */
const REFERENCE_TEXTS = [
  'The organiser may move an exhibitor to another stand.',
  'Visitor numbers rose by 12% in Hall 4 this year.',
];
const REFERENCE_DIMENSIONS = 64;
/** Quantised and full weights agree to about 0.99; a broken backend is nowhere near. */
const LEAST_AGREEMENT = 0.95;

export function cosine(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const dot = (x: ArrayLike<number>, y: ArrayLike<number>): number =>
    Array.from(x).reduce((sum, value, d) => sum + value * y[d], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

export async function referenceVectors(embedder: Embedder): Promise<number[][]> {
  const embeddings = await embedder.embedPassages(REFERENCE_TEXTS);
  return embeddings.map(({ vector }) => [...vector.subarray(0, REFERENCE_DIMENSIONS)]);
}

/** Backends can give wrong vectors with no error, so each proves itself before its vectors are kept. */
export async function checkAgainstReference(embedder: Embedder, model: ModelDescription): Promise<void> {
  const vectors = await referenceVectors(embedder);
  if (!vectors.every((vector, index) => cosine(vector, model.reference[index]) >= LEAST_AGREEMENT)) {
    throw new Error('The model gives wrong vectors on this device.');
  }
}
