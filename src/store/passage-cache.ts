import type { PassageRef } from '../index/passage-index.ts';
import type { Passage } from '../passages/types.ts';
import { decodePage, PAGE_SIZE } from './passage-pages.ts';
import { type DocumentRecord, KEYS } from './records.ts';
import type { Store } from './store.ts';

/** About 8,000 passages: a few searches' worth, however large the library is. */
const CACHED_PAGES = 512;

export type LoadPassages = (refs: PassageRef[]) => Promise<(Passage | undefined)[]>;

/** Loads passages through a cache of the pages last used. `onLost` hears of a document with an unreadable page. */
export function passageLoader(store: Store, onLost: (document: DocumentRecord) => void): LoadPassages {
  const cache = new Map<string, Passage[]>();

  function remember(key: string, page: Passage[]): void {
    cache.delete(key);
    cache.set(key, page);
    if (cache.size > CACHED_PAGES) cache.delete(cache.keys().next().value ?? '');
  }

  return async (refs) => {
    const wanted = new Map<string, DocumentRecord>();
    const keys = refs.map(({ document, ordinal }) => {
      const record = store.holdings.find(document)?.record;
      if (!record || ordinal < 0 || ordinal >= record.passages) return '';
      const key = KEYS.passages(record, Math.floor(ordinal / PAGE_SIZE));
      wanted.set(key, record);
      return key;
    });

    const pages = new Map([...wanted.keys()].map((key) => [key, cache.get(key)]));
    const absent = [...wanted.keys()].filter((key) => !pages.get(key));
    const stored = absent.length > 0 ? await store.database.getMany<string>(absent) : [];
    absent.forEach((key, position) => pages.set(key, decodePage(stored[position])));

    for (const [key, owner] of wanted) {
      const page = pages.get(key);
      if (page) remember(key, page);
      else onLost(owner);
    }
    return refs.map(({ ordinal }, position) => pages.get(keys[position])?.[ordinal % PAGE_SIZE]);
  };
}
