// Each engine alone, with no screen, on this page's own thread.
import { insertMultiple, save, search as searchOrama } from '@orama/orama';
import { get, set } from 'idb-keyval';
import MiniSearch from 'minisearch';
import { MODEL } from '../../../src/embed/model.ts';
import { currentCorpus } from '../../../src/library/corpus.ts';
import { currentSettings } from '../../../src/library/settings.ts';
import { search } from '../../../src/search/search.ts';
import { passageLoader } from '../../../src/store/passage-cache.ts';
import { median } from '../figures.ts';
import { archiveOf, type Material, vectorAt } from '../material.ts';
import { megabytesInUse } from './memory.ts';
import { openStore, seedApp } from './seed.ts';
import { createStockDatabase, SNAPSHOT, type StockDatabase } from './stock-database.ts';

type Query = Material['queries'][number];

const WARM_UP = 10;
const MINISEARCH = { fields: ['text'] };
const material = (await (await fetch('./material.json')).json()) as Material;

const textsOf = (size: number): string[] => [...archiveOf(material, size)].flatMap(({ texts }) => texts);

async function timed<T>(work: () => T | Promise<T>): Promise<[ms: number, value: T]> {
  const start = performance.now();
  const value = await work();
  return [performance.now() - start, value];
}

/** No query is asked twice. `ask` gives its number of hits, so that an engine cannot win by finding nothing. */
async function medianQuery(ask: (query: Query) => number | Promise<number>): Promise<number> {
  const runs = [];
  for (const query of material.queries) runs.push(await timed(() => ask(query)));
  if (median(runs.map(([, hits]) => hits)) === 0) throw new Error('Most queries found nothing.');
  return median(runs.slice(WARM_UP).map(([ms]) => ms));
}

async function stockDatabase(size: number): Promise<StockDatabase> {
  const database = createStockDatabase();
  const documents = textsOf(size).map((text, position) => ({ text, embedding: [...vectorAt(material, position)] }));
  await insertMultiple(database, documents);
  return database;
}

const engines = {
  seedApp: (size: number) => seedApp(material, size),

  seedStock: async (size: number) => set(SNAPSHOT, save(await stockDatabase(size))),

  async seedMiniSearch(size: number) {
    const index = new MiniSearch(MINISEARCH);
    index.addAll(textsOf(size).map((text, id) => ({ id, text })));
    await set('minisearch', JSON.stringify(index));
  },

  async ours() {
    const before = await megabytesInUse();
    const [reopen, store] = await timed(openStore);
    const megabytes = (await megabytesInUse()) - before;
    const loadPassages = passageLoader(store, ({ path }) => console.error(`${path} is damaged`));
    let asked = material.queries[0];
    const corpus = currentCorpus(store, currentSettings(store), {
      loadPassages,
      embedQuery: () =>
        Promise.resolve({
          vector: Float32Array.from(asked.vector),
          tokens: Float32Array.from(asked.tokens),
          words: Uint16Array.from(asked.words),
          unknownShare: 0,
          close: MODEL.close,
        }),
    });
    const keyword = await medianQuery(({ text }) => store.holdings.index.byKeyword(text).length);
    const hybrid = await medianQuery(async (query) => {
      const results = await search(corpus(), { query: (asked = query).text });
      return results.reranked ? results.best.length : 0;
    });
    return { reopen, megabytes, keyword, hybrid };
  },

  async orama(size: number) {
    const before = await megabytesInUse();
    const database = await stockDatabase(size);
    const megabytes = (await megabytesInUse()) - before;
    const hybrid = await medianQuery(async ({ text: term, vector: value }) => {
      const vector = { property: 'embedding', value };
      return (await searchOrama(database, { mode: 'hybrid', term, vector, similarity: 0, limit: 20 })).count;
    });
    return { megabytes, hybrid };
  },

  async miniSearch() {
    const [reopen, index] = await timed(async () => MiniSearch.loadJSON((await get('minisearch')) ?? '', MINISEARCH));
    return { reopen, keyword: await medianQuery(({ text }) => index.search(text).length) };
  },
};

export type Engines = typeof engines;
Object.assign(window, { engines });
