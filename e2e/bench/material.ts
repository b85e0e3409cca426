import { toInt8 } from '../../src/embed/compress.ts';
import { type MadeDocument, seeded, Writer } from './corpus.ts';

/** What every contender's library is made from, as JSON. The embeddings are the real model's. */
export interface Material {
  vocabulary: string[];
  pool: { vector: number[]; signs: number[] }[];
  queries: { text: string; vector: number[]; tokens: number[]; words: number[] }[];
}

/** Leaves a repeated vector at a cosine of about 0.9 from its source. */
const NOISE = 70;

export const archiveOf = ({ vocabulary }: Pick<Material, 'vocabulary'>, passages: number): Generator<MadeDocument> =>
  new Writer(vocabulary, 1).archive(passages);

/** The vector of a library's passage number `position`: a real one, with noise of its own. */
export function vectorAt({ pool }: Material, position: number): Int8Array {
  const random = seeded(position);
  const { vector } = pool[position % pool.length];
  const noisy = new Float32Array(vector.length);
  for (let d = 0; d < vector.length; d++) noisy[d] = vector[d] + (random() - 0.5) * NOISE;
  return toInt8(noisy);
}
