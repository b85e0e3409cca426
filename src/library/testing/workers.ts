import { expose } from 'comlink';
import { MODEL } from '../../embed/model.ts';
import { type PassageEmbedding, TOKEN_BYTES, TOKEN_DIMENSIONS } from '../../embed/types.ts';
import { hash32 } from '../../text/hash.ts';
import type { Embedders } from '../embedders.ts';

/** A comlink worker in this process. `die` fires the event that a browser fires for a broken worker. */
export function localWorker(create: (die: () => Promise<never>) => object): Worker {
  const { port1, port2 } = new MessageChannel();
  const die = (): Promise<never> => {
    port1.dispatchEvent(new Event('error'));
    return new Promise(() => undefined);
  };
  expose(create(die), port2);
  return Object.assign(port1, { terminate: () => port1.close() }) as unknown as Worker;
}

/** Counts words by their hash: enough of a model that each text has its own vector, and like texts are near. */
function wordCounts(text: string): Float32Array {
  const counts = new Float32Array(MODEL.dimensions);
  for (const word of text.toLowerCase().split(/\W+/)) counts[(hash32(word) >>> 0) % counts.length]++;
  const length = Math.hypot(...counts);
  return counts.map((count) => count / length);
}

function embed(text: string): PassageEmbedding {
  const counts = wordCounts(text);
  const largest = Math.max(...counts);
  return {
    vector: Int8Array.from(counts, (count) => (count / largest) * 127),
    tokens: { signs: new Uint8Array(TOKEN_BYTES).fill(hash32(text)), words: new Uint16Array(1) },
  };
}

/** Stands in for the model, which the browser tests run. `before` sees each batch, and may hold it back. */
export function countingEmbedders(before: (texts: string[]) => Promise<unknown>): Embedders {
  const tokens = new Float32Array(TOKEN_DIMENSIONS).fill(TOKEN_DIMENSIONS ** -0.5);
  return {
    lanes: 2,
    batchSize: 4,
    embedPassages: (texts) => before(texts).then(() => ({ ok: true, value: texts.map(embed) })),
    embedQuery: (text) =>
      Promise.resolve({ vector: wordCounts(text), tokens, words: new Uint16Array(1), unknownShare: 0, close: 0.3 }),
    rest: () => undefined,
  };
}
