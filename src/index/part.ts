import { allocatePostings, type Postings, termAt, termCount } from './postings.ts';
import type { Segment, SegmentDocument } from './segment.ts';
import { countFilled, emptyVectors, type Vectors } from './vectors.ts';

/** A segment with its vectors: the unit in which the index is stored, merged and replaced. */
export interface Part {
  segment: Segment;
  vectors: Vectors;
}

/** Merging stops here, which bounds what one added or removed file can cause to be rewritten. */
const LARGEST_MERGE = 8192;
const MERGE_WIDTH = 5;

export const sizeOf = (part: Part): number => part.segment.lengths.length;

/** The parts worth merging now: enough of about one size. A passage is so rewritten a logarithmic number of times. */
export function planMerge<P extends Part>(parts: readonly P[]): P[] {
  const tiers = new Map<number, P[]>();
  for (const part of parts
    .filter((candidate) => sizeOf(candidate) <= LARGEST_MERGE / 2)
    .sort((a, b) => sizeOf(a) - sizeOf(b))) {
    const tier = Math.floor(Math.log2(sizeOf(part) + 1) / 2);
    if (!tiers.get(tier)?.push(part)) tiers.set(tier, [part]);
  }
  let total = 0;
  const crowded = [...tiers.values()].find((tier) => tier.length >= MERGE_WIDTH) ?? [];
  return crowded.filter((part) => (total += sizeOf(part)) <= LARGEST_MERGE);
}

/** `move[position]` is where that passage goes, or -1 if it is dropped. */
function countKept({ listStarts, positions }: Postings, term: number, move: Int32Array): number {
  let kept = 0;
  for (let at = listStarts[term]; at < listStarts[term + 1]; at++) if (move[positions[at]] >= 0) kept++;
  return kept;
}

/** Copies what is kept of a term's list to `next`, and gives the place after it. */
function copyKept(from: Postings, term: number, move: Int32Array, to: Postings, next: number): number {
  for (let at = from.listStarts[term]; at < from.listStarts[term + 1]; at++) {
    const position = move[from.positions[at]];
    if (position < 0) continue;
    to.positions[next] = position;
    to.counts[next++] = from.counts[at];
  }
  return next;
}

function mergePostings(parts: readonly Part[], moves: Int32Array[], passages: number): Postings {
  const sizes = new Map<string, number>();
  const terms = parts.map(({ segment: { postings } }, p) =>
    Array.from({ length: termCount(postings) }, (_, i) => {
      const term = termAt(postings, i);
      const kept = countKept(postings, i, moves[p]);
      if (kept > 0) sizes.set(term, (sizes.get(term) ?? 0) + kept);
      return term;
    }),
  );
  const { postings: merged, starts } = allocatePostings(sizes, passages);
  parts.forEach(({ segment }, p) =>
    terms[p].forEach((term, i) => {
      const next = starts.get(term);
      if (next !== undefined) starts.set(term, copyKept(segment.postings, i, moves[p], merged, next));
    }),
  );
  return merged;
}

/** One part with the kept documents of all these, in order. Nothing of a dropped document is left, not even a term. */
export function mergeParts(parts: readonly Part[], keep: (document: string) => boolean = () => true): Part {
  const documents: SegmentDocument[] = [];
  const runs: { part: Part; start: number; end: number; to: number }[] = [];
  let [passages, tokens] = [0, 0];
  const moves = parts.map((part) => {
    const move = new Int32Array(sizeOf(part)).fill(-1);
    let end = 0;
    for (const document of part.segment.documents) {
      const start = end;
      end += document.passages;
      if (!keep(document.id)) continue;
      documents.push(document);
      runs.push({ part, start, end, to: passages });
      for (let position = start; position < end; position++) move[position] = passages++;
      tokens += part.segment.sequenceStarts[end] - part.segment.sequenceStarts[start];
    }
    return move;
  });

  const segment: Segment = {
    documents,
    postings: mergePostings(parts, moves, passages),
    lengths: new Uint16Array(passages),
    sequence: new Uint16Array(tokens),
    sequenceStarts: new Uint32Array(passages + 1),
    textKeys: new Float64Array(passages),
  };
  const dimensions = parts.at(0)?.vectors.dimensions ?? 0;
  const vectors = emptyVectors(passages, dimensions);
  for (const { part, start, end, to } of runs) {
    const { lengths, textKeys, sequence, sequenceStarts } = part.segment;
    const shift = segment.sequenceStarts[to] - sequenceStarts[start];
    segment.sequence.set(sequence.subarray(sequenceStarts[start], sequenceStarts[end]), segment.sequenceStarts[to]);
    for (let position = start + 1; position <= end; position++)
      segment.sequenceStarts[to + position - start] = sequenceStarts[position] + shift;
    segment.lengths.set(lengths.subarray(start, end), to);
    segment.textKeys.set(textKeys.subarray(start, end), to);
    vectors.values.set(part.vectors.values.subarray(start * dimensions, end * dimensions), to * dimensions);
    vectors.scales.set(part.vectors.scales.subarray(start, end), to);
  }
  countFilled(vectors, vectors.scales.filter(Boolean).length);
  return { segment, vectors };
}
