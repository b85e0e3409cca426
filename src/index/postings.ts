/** A sorted dictionary and its posting lists, flat, so that storing and reopening them is a plain copy. */
export interface Postings {
  /** Every term, run together; term `i` spans `termStarts[i]` to `termStarts[i + 1]`. */
  terms: string;
  termStarts: Uint32Array;
  /** Term `i`'s list spans `listStarts[i]` to `listStarts[i + 1]` of `positions` and `counts`. */
  listStarts: Uint32Array;
  positions: Uint16Array | Uint32Array;
  counts: Uint8Array;
}

/** The passages of one segment that hold a term, in order, and how often each does. */
export interface PostingList {
  positions: Uint16Array | Uint32Array;
  counts: Uint8Array;
}

export const termCount = ({ termStarts }: Postings): number => termStarts.length - 1;

export const termAt = ({ terms, termStarts }: Postings, i: number): string =>
  terms.slice(termStarts[i], termStarts[i + 1]);

/** The first number below `length` for which `isBefore` is false, or `length`. */
export function lowerBound(length: number, isBefore: (i: number) => boolean): number {
  let low = 0,
    high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The number of the first term that is not before `term`. */
export const seekTerm = (postings: Postings, term: string): number =>
  lowerBound(termCount(postings), (i) => termAt(postings, i) < term);

export function findList(postings: Postings, term: string): PostingList | undefined {
  const i = seekTerm(postings, term);
  if (i === termCount(postings) || termAt(postings, i) !== term) return undefined;
  const [start, end] = [postings.listStarts[i], postings.listStarts[i + 1]];
  return { positions: postings.positions.subarray(start, end), counts: postings.counts.subarray(start, end) };
}

/** How often the passage at `position` holds the list's term. */
export function countAt({ positions, counts }: PostingList, position: number): number {
  const i = lowerBound(positions.length, (at) => positions[at] < position);
  return positions[i] === position ? counts[i] : 0;
}

/** Room for the lists of these terms, with `starts` giving the place where each term's list begins. */
export function allocatePostings(
  sizes: Map<string, number>,
  passages: number,
): { postings: Postings; starts: Map<string, number> } {
  const terms = [...sizes.keys()].sort();
  const termStarts = new Uint32Array(terms.length + 1);
  const listStarts = new Uint32Array(terms.length + 1);
  const starts = new Map<string, number>();
  for (let i = 0; i < terms.length; i++) {
    starts.set(terms[i], listStarts[i]);
    termStarts[i + 1] = termStarts[i] + terms[i].length;
    listStarts[i + 1] = listStarts[i] + (sizes.get(terms[i]) ?? 0);
  }
  const total = listStarts[terms.length];
  const positions = passages > 0x10000 ? new Uint32Array(total) : new Uint16Array(total);
  return {
    postings: { terms: terms.join(''), termStarts, listStarts, positions, counts: new Uint8Array(total) },
    starts,
  };
}

/** `lists` holds, for each term, pairs of a position and a count. BM25 has long flattened out by a count of 255. */
export function packPostings(lists: Map<string, number[]>, passages: number): Postings {
  const sizes = new Map<string, number>();
  for (const [term, list] of lists) sizes.set(term, list.length / 2);
  const { postings, starts } = allocatePostings(sizes, passages);
  for (const [term, list] of lists) {
    for (let i = 0, at = starts.get(term) ?? 0; i < list.length; i += 2, at++) {
      postings.positions[at] = list[i];
      postings.counts[at] = Math.min(list[i + 1], 0xff);
    }
  }
  return postings;
}
