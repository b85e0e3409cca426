import type { PassageIndex } from '../index/passage-index.ts';
import type { Shelf } from '../index/shelf.ts';

/** Remembers `work`'s result for as long as its argument lives. For values that are replaced, never changed. */
export function memo<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key) as V;
  };
}

/** Remembers `work`'s result until the index next changes. */
export function memoUntilChanged<V>(work: (index: PassageIndex) => V): (index: PassageIndex) => V {
  const byShelf = memo((index: PassageIndex) => memo<Shelf, V>(() => work(index)));
  return (index) => byShelf(index)(index.shelf);
}
