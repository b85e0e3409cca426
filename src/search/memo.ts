/** Remembers `work`'s result for as long as its argument lives. For values that are replaced, never changed. */
export function memo<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key) as V;
  };
}
