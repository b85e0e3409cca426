import { countIn } from './sets.ts';
import type { PassageSet, Shelf } from './shelf.ts';
import { signDot, signTable } from './sign-table.ts';
import { type Scored, Top } from './top.ts';
import { cosineAt, type Vectors } from './vectors.ts';

/** Up to this many candidates, every one is scored exactly. */
const EXACT_UP_TO = 12_000;
const SHORTLIST = 1000;
const BINS = 2048;

/** The bin of an estimated cosine. Counting bins finds the shortlist's threshold without sorting. */
const binOf = (cosine: number): number => Math.max(1, Math.min(BINS - 1, ((cosine + 1) * (BINS / 2)) | 0));

function estimate(
  { sketch }: Vectors,
  numbers: Uint32Array,
  query: Float32Array,
  table: Float32Array,
  within?: PassageSet,
): Uint16Array | undefined {
  if (!sketch) return undefined;
  const { mean, signs, scales } = sketch;
  const lean = mean.reduce((sum, value, d) => sum + value * query[d], 0);
  const bytes = table.length / 256;
  const bins = new Uint16Array(numbers.length);
  for (let position = 0; position < bins.length; position++) {
    if (!within || within[numbers[position]])
      bins[position] = binOf(lean + scales[position] * signDot(table, signs, position * bytes));
  }
  return bins;
}

/** Estimates for each sketched part, and the lowest bin that the shortlist reaches. */
function shortlist(
  shelf: Shelf,
  query: Float32Array,
  size: number,
  within?: PassageSet,
): { bins: (Uint16Array | undefined)[]; lowest: number } {
  const table = signTable(query);
  const bins = shelf.shelved.map(({ part, numbers }) => estimate(part.vectors, numbers, query, table, within));
  const histogram = new Uint32Array(BINS);
  for (const part of bins) for (let i = 0; part && i < part.length; i++) histogram[part[i]]++;
  let lowest = BINS;
  for (let taken = 0; lowest > 1 && taken < size;) taken += histogram[--lowest];
  return { bins, lowest };
}

/** The `depth` passages nearest to a query of unit length. Their cosines are always exact. */
export function scanVectors(shelf: Shelf, query: Float32Array, depth: number, within?: PassageSet): Scored[] {
  const candidates = within ? countIn(within) : shelf.size;
  const short =
    candidates > EXACT_UP_TO ? shortlist(shelf, query, Math.max(SHORTLIST, candidates / 100), within) : undefined;

  const top = new Top(depth, shelf.compare);
  for (const [p, { part, numbers }] of shelf.shelved.entries()) {
    const [bins, lowest] = [short?.bins[p], short?.lowest ?? 0];
    const { vectors } = part;
    for (let position = 0; vectors.filled > 0 && position < numbers.length; position++) {
      const wanted = bins
        ? bins[position] >= lowest
        : vectors.scales[position] > 0 && (!within || within[numbers[position]] > 0);
      if (wanted) top.offer(numbers[position], cosineAt(vectors, position, query));
    }
  }
  return top.best();
}
