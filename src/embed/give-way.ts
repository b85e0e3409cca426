import type { Embedder } from './embedder.ts';

const LOCK = 'typing';
/** About the time from one key to the next. */
const PAUSE_MS = 250;

/**
 * Makes passages give way to queries, across workers and tabs. Each query holds a lock for a moment, and each
 * passage waits its turn for that lock, so the cores are mostly free while someone types, and never idle for long.
 */
export function givingWay(embedder: Embedder, textsAtOnce: number): Embedder {
  return {
    embedQuery(text) {
      void navigator.locks.request(LOCK, { mode: 'shared' }, () => new Promise((end) => setTimeout(end, PAUSE_MS)));
      return embedder.embedQuery(text);
    },
    async embedPassages(texts) {
      const embeddings = [];
      for (let at = 0; at < texts.length; at += textsAtOnce) {
        await navigator.locks.request(LOCK, () => undefined);
        embeddings.push(...(await embedder.embedPassages(texts.slice(at, at + textsAtOnce))));
      }
      return embeddings;
    },
  };
}
