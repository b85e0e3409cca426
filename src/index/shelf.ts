import { type Part, sizeOf } from './part.ts';
import { listOf } from './phrases.ts';
import { lowerBound, type PostingList } from './postings.ts';
import type { Edition } from './segment.ts';

export interface PassageRef {
  document: string;
  /** The passage's position in its document, from 0. */
  ordinal: number;
}

/** A set of passages: 1 at the number of each member. */
export type PassageSet = Uint8Array;

/** A part, and the number that Orama knows each of its passages by. */
export interface Shelved {
  part: Part;
  numbers: Uint32Array;
}

/** Where a document's passages are. Their numbers run on from `first`. */
export interface Placement {
  document: string;
  first: number;
  passages: number;
  editions?: Edition[];
  shelved: Shelved;
  /** The first passage's position in its part. */
  start: number;
}

const CACHED_LISTS = 500;

/** The parts that make the index at one moment, with the statistics of the whole library. Immutable, vectors aside. */
export class Shelf {
  readonly shelved: Shelved[] = [];
  /** In order of `first`. */
  readonly placements: Placement[] = [];
  readonly byDocument = new Map<string, Placement>();
  readonly size: number = 0;
  readonly averageLength: number;
  /** The length of a set: past the highest passage number, and a multiple of four. */
  readonly capacity: number;
  private readonly lists = new Map<string, (PostingList | undefined)[]>();

  /** `firsts` gives each document's first passage number. Parts that `before` had are not numbered again. */
  constructor(parts: readonly Part[], firsts: ReadonlyMap<string, number>, before?: Shelf) {
    const known = new Map(before?.shelved.map((shelved) => [shelved.part, shelved]));
    let length = 0;
    for (const part of parts) {
      const shelved = known.get(part) ?? { part, numbers: new Uint32Array(sizeOf(part)) };
      let start = 0;
      for (const { id: document, passages, editions } of part.segment.documents) {
        const placement = { document, first: firsts.get(document) ?? 0, passages, editions, shelved, start };
        if (!known.has(part)) for (let i = 0; i < passages; i++) shelved.numbers[start + i] = placement.first + i;
        this.byDocument.set(document, placement);
        if (passages > 0) this.placements.push(placement);
        start += passages;
      }
      const { lengths } = part.segment;
      for (let i = 0; i < lengths.length; i++) length += lengths[i];
      this.size += start;
      this.shelved.push(shelved);
    }
    this.placements.sort((a, b) => a.first - b.first);
    const last = this.placements.at(-1);
    this.capacity = Math.ceil((last ? last.first + last.passages : 1) / 4) * 4;
    this.averageLength = length / this.size || 1;
  }

  /** The posting list of a term or phrase in each part. A search asks for the same ones many times. */
  listsOf(term: string): (PostingList | undefined)[] {
    let lists = this.lists.get(term);
    if (!lists) {
      if (this.lists.size >= CACHED_LISTS) this.lists.clear();
      this.lists.set(term, (lists = this.shelved.map(({ part }) => listOf(part.segment, term))));
    }
    return lists;
  }

  /** How many passages hold the term. */
  count(term: string): number {
    return this.listsOf(term).reduce((sum, list) => sum + (list?.positions.length ?? 0), 0);
  }

  placementOf(passage: number): Placement {
    return this.placements[lowerBound(this.placements.length, (i) => this.placements[i].first <= passage) - 1];
  }

  /** The part that holds a passage, and its position there. */
  locate(passage: number): { shelved: Shelved; position: number } {
    const { shelved, start, first } = this.placementOf(passage);
    return { shelved, position: start + passage - first };
  }

  /** An order of passages that depends on their content alone, not on the order of imports. */
  readonly compare = (a: number, b: number): number => {
    const [first, second] = [this.placementOf(a).document, this.placementOf(b).document];
    return first === second ? a - b : first < second ? -1 : 1;
  };
}
