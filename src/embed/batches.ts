/** Bounds the GPU's memory: attention takes a square of the length for every sequence. */
const MAX_BATCH_TOKENS = 4096;
/** The longest sequence of a batch is at most this many times its shortest. */
const MAX_SPREAD = 1.5;

/** Groups sequences of like length, so that little of a padded batch is padding. Gives indexes into `lengths`. */
export function batchByLength(lengths: number[]): number[][] {
  const batches: number[][] = [];
  for (const index of [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a])) {
    const batch = batches.at(-1) ?? [];
    const width = lengths[batch[0]];
    if (width <= lengths[index] * MAX_SPREAD && width * (batch.length + 1) <= MAX_BATCH_TOKENS) batch.push(index);
    else batches.push([index]);
  }
  return batches;
}
