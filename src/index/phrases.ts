import { phraseParts } from '../text/terms.ts';
import { countAt, findList, type PostingList } from './postings.ts';
import { type Segment, sequenceHash } from './segment.ts';

function occurrences({ sequence, sequenceStarts }: Segment, position: number, hashes: number[]): number {
  let count = 0;
  for (let at = sequenceStarts[position], last = sequenceStarts[position + 1] - hashes.length; at <= last; at++) {
    let matched = 0;
    while (matched < hashes.length && sequence[at + matched] === hashes[matched]) matched++;
    if (matched === hashes.length) count++;
  }
  return count;
}

/** The posting list of a term or a phrase. A phrase's is worked out from its rarest word's, when it is asked for. */
export function listOf(segment: Segment, term: string): PostingList | undefined {
  const parts = phraseParts(term);
  if (parts.length === 1) return findList(segment.postings, term);
  const lists = parts.flatMap((part) => findList(segment.postings, part) ?? []);
  if (lists.length < parts.length) return undefined;

  const [rarest, ...others] = lists.sort((a, b) => a.positions.length - b.positions.length);
  const hashes = parts.map(sequenceHash);
  const positions: number[] = [];
  const counts: number[] = [];
  for (const position of rarest.positions) {
    const count = others.every((list) => countAt(list, position) > 0) ? occurrences(segment, position, hashes) : 0;
    if (count === 0) continue;
    positions.push(position);
    counts.push(Math.min(count, 0xff));
  }
  return positions.length > 0 ? { positions: Uint32Array.from(positions), counts: Uint8Array.from(counts) } : undefined;
}
