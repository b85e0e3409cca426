import { embeddingText, textKey } from '../../passages/embedding-text.ts';
import { batches } from '../../store/batches.ts';
import { embeddingRecord } from '../../store/embeddings.ts';
import type { LoadPassages } from '../../store/passage-cache.ts';
import type { Embedders } from '../embedders.ts';
import { pace } from '../pace.ts';
import { inLanes } from './lanes.ts';
import type { Pass } from './pass.ts';
import { fill, findVacancies, locate } from './vacancies.ts';
import { cacheVectors } from './vector-cache.ts';

const LOADED_AT_ONCE = 256;
/** Other tabs take up new vectors when they are cached. */
const CACHE_EVERY_MS = 30_000;

interface Text {
  key: number;
  text: string;
}

/** Embeds each text that lacks a vector, once. A batch counts as done when it is stored. */
export async function embedVacancies(pass: Pass, embedders: Embedders, loadPassages: LoadPassages): Promise<void> {
  const { store, notices } = pass;
  const { holdings } = store;
  const vacancies = findVacancies(holdings, holdings.volumes);
  const liveRef = (key: number) => vacancies.get(key)?.find((ref) => locate(holdings, ref, key));
  const secondsLeft = pace();
  let done = 0;
  let cachedAt = performance.now();

  async function* texts(): AsyncGenerator<Text[]> {
    for (const keys of batches(vacancies.keys(), { count: LOADED_AT_ONCE })) {
      const passages = await loadPassages(keys.flatMap((key) => liveRef(key) ?? []));
      const loaded = passages.flatMap((passage) => (passage ? [embeddingText(passage)] : []));
      // Longest first, so that the lanes end together, on short batches.
      const sorted = loaded.map((text) => ({ key: textKey(text), text })).sort((a, b) => b.text.length - a.text.length);
      while (sorted.length > 0) yield sorted.splice(0, embedders.batchSize);
    }
  }

  async function embed(batch: Text[]): Promise<boolean> {
    if (pass.shouldYield()) return false;
    const outcome = await embedders.embedPassages(batch.map(({ text }) => text));
    if (!outcome.ok) return false;
    const embedded = batch.map(({ key }, position) => ({ key, embedding: outcome.value[position] }));
    // Asked under the lock, so that a late reply never stores anything of a removed file.
    const saved = await store.write(() => ({
      puts: embedded.filter(({ key }) => liveRef(key)).map(({ key, embedding }) => embeddingRecord(key, embedding)),
    }));
    if (!notices.check(saved)) return false;
    for (const { key, embedding } of embedded) fill(holdings, vacancies, key, embedding.vector);
    done += batch.length;
    report(secondsLeft(done, vacancies.size - done));
    if (performance.now() - cachedAt > CACHE_EVERY_MS) {
      cachedAt = performance.now();
      await cacheVectors(store);
    }
    return true;
  }

  function report(seconds?: number): void {
    pass.report({ step: 'embedding', done: holdings.embedded, total: holdings.index.size, secondsLeft: seconds });
  }

  if (vacancies.size === 0) return;
  report();
  await inLanes(embedders.lanes, texts(), embed);
}
