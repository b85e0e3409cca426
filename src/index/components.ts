import { type AnyIndexStore, components, type IIndex, type SearchableType, type Tokenizer } from '@orama/orama';
import { analyse } from '../text/analyse.ts';
import { scanKeywords, type Weights } from './keyword-scan.ts';
import type { PassageSet, Shelf } from './shelf.ts';
import { scanVectors } from './vector-scan.ts';

/** How many passages each retriever returns. */
export const DEPTH = 100;

export interface IndexStore extends AnyIndexStore {
  shelf: Shelf;
  /** Orama's number for each document's first passage. */
  firsts: Map<string, number>;
}

export const tokenizer: Tokenizer = {
  language: 'english',
  normalizationCache: new Map(),
  tokenize: (text) => analyse(text).flatMap(({ term, kind }) => (kind === 'stop' ? [] : [term])),
};

/** Orama only hands a filter's result from one of our functions to the next, so it need not be the Set of its types. */
const asSet = (filter: unknown): PassageSet | undefined => filter as PassageSet | undefined;

export function createStore(dimensions: number, shelf: Shelf, firsts: Map<string, number>): IndexStore {
  const node = {
    size: dimensions,
    find: (query: Float32Array, _similarity: number, within: unknown) =>
      scanVectors(store.shelf, query, DEPTH, asSet(within)),
  };
  const vectorIndexes = {
    embedding: { type: 'Vector', isArray: false, node },
  } as unknown as IndexStore['vectorIndexes'];
  const store: IndexStore = { shelf, firsts, vectorIndexes };
  return store;
}

const PROPERTIES: Record<string, SearchableType> = { document: 'enum', text: 'string' };

/**
 * Orama's `index` component over segments. Reader workers have built the postings already, so `insert` only has
 * to learn the number that Orama gives each passage.
 */
export function createIndexComponent(store: IndexStore): IIndex<IndexStore> {
  return {
    ...(components.index.createIndex() as unknown as IIndex<IndexStore>),
    create: () => store,
    // Segments are stored one by one, so that no change rewrites the whole index: a snapshot has nothing of ours in it.
    save: () => null as never,
    load: () => store,
    getSearchableProperties: () => Object.keys(PROPERTIES),
    getSearchablePropertiesWithTypes: () => PROPERTIES,
    insert(_component, _store, _property, _id, passage, document) {
      if (!store.firsts.has(String(document))) store.firsts.set(String(document), passage);
    },
    remove(_component, _store, _property, _id, _passage, document) {
      store.firsts.delete(String(document));
      return true;
    },
    searchByWhereClause: (_store, _tokenizer, where) => Reflect.get(where, 'within'),
    /** `boost` weighs terms rather than properties. Without it, each term of the text weighs 1. */
    search(_store, text, { tokenize }, _language, _properties, _exact, _tolerance, boost, _relevance, _count, within) {
      const weights =
        Object.keys(boost).length > 0
          ? (boost as Weights)
          : Object.fromEntries(tokenize(text).map((term) => [term, 1]));
      return scanKeywords(store.shelf, weights, DEPTH, asSet(within));
    },
  };
}
