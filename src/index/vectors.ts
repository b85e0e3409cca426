/** One bit a dimension, which is enough to shortlist a large library for exact scoring. */
export interface Sketch {
  /** The mean of the unit vectors. Signs are taken around it, since embeddings all lean one way. */
  mean: Float32Array;
  signs: Uint8Array;
  /** What a row's signs are multiplied by to give an unbiased estimate of a dot product (as in RaBitQ). */
  scales: Float32Array;
}

/** One int8 row for each passage of a segment, filled in as embedding goes on. */
export interface Vectors {
  dimensions: number;
  values: Int8Array;
  /** One over each row's length; 0 for a row that is not filled. */
  scales: Float32Array;
  filled: number;
  /** Made when the last row is filled. */
  sketch?: Sketch;
}

/** Below this, a mean says little and an exact scan is quick. */
const FEWEST_SKETCHED = 256;

export function emptyVectors(count: number, dimensions: number): Vectors {
  return { dimensions, values: new Int8Array(count * dimensions), scales: new Float32Array(count), filled: 0 };
}

export const hasVector = (vectors: Vectors, position: number): boolean => vectors.scales[position] > 0;

function sketchOf({ dimensions, values, scales }: Vectors): Sketch {
  const count = scales.length;
  const bytes = Math.ceil(dimensions / 8);
  const sketch = {
    mean: new Float32Array(dimensions),
    signs: new Uint8Array(count * bytes),
    scales: new Float32Array(count),
  };
  const { mean, signs } = sketch;
  for (let row = 0; row < count; row++) {
    for (let d = 0, share = scales[row] / count; d < dimensions; d++) mean[d] += values[row * dimensions + d] * share;
  }
  for (let row = 0; row < count; row++) {
    let [squares, sizes] = [0, 0];
    for (let d = 0; d < dimensions; d++) {
      const offset = values[row * dimensions + d] * scales[row] - mean[d];
      signs[row * bytes + (d >> 3)] |= Number(offset > 0) << (d & 7);
      squares += offset * offset;
      sizes += Math.abs(offset);
    }
    sketch.scales[row] = sizes > 0 ? squares / sizes : 0;
  }
  return sketch;
}

/** Records that `rows` more rows hold a vector. */
export function countFilled(vectors: Vectors, rows: number): void {
  vectors.filled += rows;
  if (vectors.filled === vectors.scales.length && vectors.filled >= FEWEST_SKETCHED) vectors.sketch = sketchOf(vectors);
}

/** A passage's vector never changes, so a row that is filled is left alone. */
export function setVector(vectors: Vectors, position: number, vector: Int8Array): void {
  if (hasVector(vectors, position)) return;
  let squares = 0;
  for (let d = 0; d < vector.length; d++) squares += vector[d] * vector[d];
  vectors.values.set(vector, position * vectors.dimensions);
  vectors.scales[position] = 1 / Math.sqrt(squares || 1);
  countFilled(vectors, 1);
}

/** The cosine of a filled row and a query of unit length. */
export function cosineAt({ dimensions, values, scales }: Vectors, position: number, query: Float32Array): number {
  // Four sums, so that the processor need not wait for one addition before it starts the next.
  let a = 0,
    b = 0,
    c = 0,
    e = 0,
    d = 0;
  const row = position * dimensions;
  for (; d + 3 < dimensions; d += 4) {
    a += values[row + d] * query[d];
    b += values[row + d + 1] * query[d + 1];
    c += values[row + d + 2] * query[d + 2];
    e += values[row + d + 3] * query[d + 3];
  }
  for (; d < dimensions; d++) a += values[row + d] * query[d];
  return (a + b + c + e) * scales[position];
}
