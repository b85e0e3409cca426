import { type AnyOrama, create, insert, load, remove, type Results, save, search } from '@orama/orama';
import { createIndexComponent, createStore, DEPTH, type IndexStore, tokenizer } from './components.ts';
import { idfOf, termScore, type Weights } from './keyword-scan.ts';
import type { Part } from './part.ts';
import { seekTerm, termAt, termCount } from './postings.ts';
import { type PassageRef, type PassageSet, Shelf } from './shelf.ts';
import type { Scored } from './top.ts';
import { cosineAt, hasVector } from './vectors.ts';

export type { PassageRef };

const documentsOf = (parts: readonly Part[]): Map<string, number> =>
  new Map(parts.flatMap(({ segment }) => segment.documents.map(({ id, passages }) => [id, passages] as const)));

/**
 * The Orama database. Each passage is one of its documents, known by a number that holds until that passage is
 * removed; the text stays in the store.
 */
export class PassageIndex {
  private readonly database: AnyOrama;
  private readonly store: IndexStore;
  private numbered = 0;

  constructor(dimensions: number, parts: readonly Part[]) {
    const firsts = new Map<string, number>();
    const ids: string[] = [];
    const docs: Record<number, PassageRef> = [];
    for (const [document, passages] of documentsOf(parts)) {
      if (passages > 0) firsts.set(document, this.numbered + 1);
      for (let ordinal = 0; ordinal < passages; ordinal++) {
        docs[++this.numbered] = { document, ordinal };
        ids.push(String(this.numbered));
      }
    }
    this.store = createStore(dimensions, new Shelf(parts, firsts), firsts);
    this.database = create({
      schema: { document: 'enum', text: 'string', embedding: `vector[${dimensions}]` },
      sort: { enabled: false },
      components: {
        tokenizer,
        index: createIndexComponent(this.store),
        getDocumentIndexId: () => String(++this.numbered),
      },
    });
    load(this.database, {
      ...save(this.database),
      internalDocumentIDStore: { internalIdToId: ids },
      docs: { docs, count: ids.length },
    });
  }

  /** What the index holds now. It is another object after every change. */
  get shelf(): Shelf {
    return this.store.shelf;
  }

  get parts(): Part[] {
    return this.shelf.shelved.map(({ part }) => part);
  }

  get size(): number {
    return this.shelf.size;
  }

  /** Swaps parts in one step. A document that is in both, as after a merge, keeps its numbers. */
  replace(old: readonly Part[], next: readonly Part[]): void {
    const [leaving, coming] = [documentsOf(old), documentsOf(next)];
    for (const [document, passages] of leaving) {
      if (coming.get(document) === passages) continue;
      const first = this.store.firsts.get(document) ?? 0;
      for (let i = 0; i < passages; i++) void remove(this.database, String(first + i));
    }
    for (const [document, passages] of coming) {
      if (leaving.get(document) === passages) continue;
      for (let ordinal = 0; ordinal < passages; ordinal++) void insert(this.database, { document, ordinal });
    }
    const gone = new Set(old);
    this.store.shelf = new Shelf(
      [...this.parts.filter((part) => !gone.has(part)), ...next],
      this.store.firsts,
      this.shelf,
    );
  }

  private run(parameters: object, within?: PassageSet): Scored[] {
    const options = { ...parameters, limit: DEPTH, includeVectors: true, where: within && { within } };
    const { hits } = search(this.database, options as never) as Results<PassageRef>;
    // Orama breaks ties by its own numbers, which follow the order of imports.
    return hits
      .map(({ id, score }): Scored => [Number(id), score])
      .sort((a, b) => b[1] - a[1] || this.shelf.compare(a[0], b[0]));
  }

  /** The best passages by BM25, for plain text or for weighted terms. */
  byKeyword(query: string | Weights, within?: PassageSet): Scored[] {
    return this.run(typeof query === 'string' ? { term: query } : { properties: ['text'], boost: query }, within);
  }

  /** The nearest passages to a vector of unit length, among those that are embedded. */
  byVector(value: Float32Array, within?: PassageSet): Scored[] {
    return this.run({ mode: 'vector', vector: { property: 'embedding', value } }, within);
  }

  count(term: string): number {
    return this.shelf.count(term);
  }

  idf(term: string): number {
    return idfOf(this.shelf, term);
  }

  termScore(term: string, passage: number): number {
    return termScore(this.shelf, term, passage);
  }

  /** Undefined while the passage has no vector. */
  cosine(query: Float32Array, passage: number): number | undefined {
    const { shelved, position } = this.shelf.locate(passage);
    return hasVector(shelved.part.vectors, position) ? cosineAt(shelved.part.vectors, position, query) : undefined;
  }

  textKey(passage: number): number {
    const { shelved, position } = this.shelf.locate(passage);
    return shelved.part.segment.textKeys[position];
  }

  ref(passage: number): PassageRef {
    const { document, first } = this.shelf.placementOf(passage);
    return { document, ordinal: passage - first };
  }

  /** Every passage that holds any of the terms. */
  holding(terms: Iterable<string>): PassageSet {
    const set = new Uint8Array(this.shelf.capacity);
    for (const term of terms) {
      for (const [p, list] of this.shelf.listsOf(term).entries()) {
        const { numbers } = this.shelf.shelved[p];
        for (let i = 0; list && i < list.positions.length; i++) set[numbers[list.positions[i]]] = 1;
      }
    }
    return set;
  }

  /** Every passage whose text has one of these keys. */
  withTexts(keys: Pick<ReadonlySet<number>, 'has'>): PassageSet {
    const set = new Uint8Array(this.shelf.capacity);
    for (const { part, numbers } of this.shelf.shelved) {
      for (let i = 0; i < numbers.length; i++) if (keys.has(part.segment.textKeys[i])) set[numbers[i]] = 1;
    }
    return set;
  }

  hasPrefix(prefix: string): boolean {
    return this.parts.some(({ segment: { postings } }) => {
      const i = seekTerm(postings, prefix);
      return i < termCount(postings) && termAt(postings, i).startsWith(prefix);
    });
  }

  /** The terms that start with `prefix`, each with the number of passages that hold it. */
  terms(prefix: string, accept: (term: string) => boolean = () => true): Map<string, number> {
    const found = new Map<string, number>();
    for (const { postings } of this.parts.map(({ segment }) => segment)) {
      for (let i = seekTerm(postings, prefix); i < termCount(postings); i++) {
        const term = termAt(postings, i);
        if (!term.startsWith(prefix)) break;
        if (accept(term)) found.set(term, (found.get(term) ?? 0) + postings.listStarts[i + 1] - postings.listStarts[i]);
      }
    }
    return found;
  }
}
