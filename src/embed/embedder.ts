import { leadingDimensions, signBits, toInt8, unitLength } from './compress.ts';
import type { ModelDescription } from './description.ts';
import type { Tokeniser } from './tokenise.ts';
import type { PassageEmbedding, QueryEmbedding } from './types.ts';
import { cutWindows } from './windows.ts';

/** The forward pass: for each sequence of token ids, one row of the model's dimensions for each token. */
export type Encoder = (sequences: number[][]) => Promise<Float32Array[]>;

export interface Embedder {
  embedPassages(texts: string[]): Promise<PassageEmbedding[]>;
  embedQuery(text: string): Promise<QueryEmbedding>;
}

interface Encoded {
  pooled: Float32Array;
  /** Of the text's own tokens, as are `ids` and `words`. */
  vectors: Float32Array[];
  ids: number[];
  words: Uint16Array;
}

const LAST_WORD = 0xffff;

/** Commas, brackets, bullets and the like are a seventh of the tokens, and rankings are as good without them. */
const withoutMarks = (word: string): string => word.replace(/(?![%&#])[\p{P}\p{So}]/gu, ' ').trim();

/** A text over the model's limit is encoded in windows and pooled over all of them: nothing is cut. */
export function createEmbedder(model: ModelDescription, tokeniser: Tokeniser, encoder: Encoder): Embedder {
  const { dimensions } = model;

  /** Adds a window to a text's pooled vector, in proportion to the window's length. */
  function pool(pooled: Float32Array, states: Float32Array): void {
    for (let row = 0; row < states.length; row += dimensions) {
      const from = model.pooling === 'cls' ? 0 : row;
      for (let d = 0; d < dimensions; d++) pooled[d] += states[from + d];
    }
  }

  async function encode(texts: string[], prefix: string): Promise<Encoded[]> {
    const opening = [...tokeniser.opening, ...tokeniser.tokenise(prefix).ids];
    const room = model.tokenLimit - opening.length - tokeniser.closing.length;
    const windows: { text: Encoded; ids: number[] }[] = [];
    const encoded = texts.map((source) => {
      const { ids, words } = tokeniser.tokenise(source, withoutMarks);
      const text: Encoded = {
        pooled: new Float32Array(dimensions),
        vectors: [],
        ids,
        words: Uint16Array.from(words, (word) => Math.min(word, LAST_WORD)),
      };
      for (const { start, end } of cutWindows(words, room)) windows.push({ text, ids: ids.slice(start, end) });
      return text;
    });

    const states = await encoder(windows.map(({ ids }) => [...opening, ...ids, ...tokeniser.closing]));
    windows.forEach(({ text, ids }, index) => {
      pool(text.pooled, states[index]);
      for (let row = opening.length; row < opening.length + ids.length; row++) {
        text.vectors.push(states[index].subarray(row * dimensions, (row + 1) * dimensions));
      }
    });
    // A lost GPU can answer with zeros, or not-a-number, and no error.
    if (!encoded.every(({ pooled }) => pooled.every(Number.isFinite) && pooled.some(Boolean))) {
      throw new Error('The model gave an empty vector.');
    }
    return encoded;
  }

  return {
    async embedPassages(texts) {
      return (await encode(texts, model.prefixes.passage)).map(({ pooled, vectors, words }) => ({
        vector: toInt8(pooled),
        tokens: { signs: signBits(vectors), words },
      }));
    },
    async embedQuery(text) {
      const [{ pooled, vectors, ids, words }] = await encode([text], model.prefixes.query);
      const unknown = ids.filter((id) => id === tokeniser.unknown).length;
      return {
        vector: unitLength(pooled),
        tokens: leadingDimensions(vectors),
        words,
        unknownShare: unknown / Math.max(ids.length, 1),
        close: model.close,
      };
    },
  };
}
