import { embeddingText, textKey } from '../passages/embedding-text.ts';
import { passageTerms } from '../passages/passage-terms.ts';
import type { Passage } from '../passages/types.ts';
import { hash32 } from '../text/hash.ts';
import { packPostings, type Postings } from './postings.ts';

/** Covers the analyser and the layout below: raise it when either changes. */
export const SEGMENT_VERSION = 2;

/** From the passage `start` on, a document's rows name this show and year themselves. */
export interface Edition {
  start: number;
  show?: string;
  year?: number;
}

export interface SegmentDocument {
  id: string;
  passages: number;
  editions?: Edition[];
}

/** An immutable inverted index over the passages of some whole documents, numbered from 0 in their order. */
export interface Segment {
  documents: SegmentDocument[];
  postings: Postings;
  /** Each passage's length for BM25: its terms, without stop words. */
  lengths: Uint16Array;
  /** A hash of each term in reading order, which tells a phrase from the same words apart. */
  sequence: Uint16Array;
  sequenceStarts: Uint32Array;
  textKeys: Float64Array;
}

export const sequenceHash = (term: string): number => hash32(term) & 0xffff;

function editionsOf(passages: Passage[]): Edition[] {
  const editions: Edition[] = [];
  for (const [start, { row }] of passages.entries()) {
    const last = editions.at(-1);
    if (row?.show !== last?.show || row?.year !== last?.year)
      editions.push({ start, show: row?.show, year: row?.year });
  }
  return editions;
}

/** Indexes one document. Its path is searchable as a part of its first passage. */
export function buildSegment(document: string, path: string, passages: Passage[]): Segment {
  /** For each term: a passage, its count there, the next passage, and so on. */
  const lists = new Map<string, number[]>();
  const lengths = new Uint16Array(passages.length);
  const sequence: number[] = [];
  const sequenceStarts = new Uint32Array(passages.length + 1);

  for (const [position, passage] of passages.entries()) {
    let length = 0;
    for (const { term, kind, extra } of passageTerms(passage, position === 0 ? path : undefined)) {
      const list = lists.get(term);
      if (!list) lists.set(term, [position, 1]);
      else if (list[list.length - 2] === position) list[list.length - 1]++;
      else list.push(position, 1);
      if (extra) continue;
      sequence.push(sequenceHash(term));
      if (kind !== 'stop') length++;
    }
    lengths[position] = Math.min(length, 0xffff);
    sequenceStarts[position + 1] = sequence.length;
  }

  const editions = editionsOf(passages);
  return {
    documents: [{ id: document, passages: passages.length, ...(editions.length > 0 && { editions }) }],
    postings: packPostings(lists, passages.length),
    lengths,
    sequence: new Uint16Array(sequence),
    sequenceStarts,
    textKeys: Float64Array.from(passages, (passage) => textKey(embeddingText(passage))),
  };
}
