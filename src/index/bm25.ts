/** BM25 in Lucene's form, with its usual constants. */
const K1 = 1.2;
const B = 0.75;

/** Never negative, however common the term. */
export const idf = (passages: number, holding: number): number =>
  Math.log(1 + (passages - holding + 0.5) / (holding + 0.5));

/** What `count` occurrences are worth, from 0 towards 1, in a passage of this length relative to the average. */
export const saturation = (count: number, relativeLength: number): number =>
  count / (count + K1 * (1 - B + B * relativeLength));
