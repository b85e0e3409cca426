/** Dimensions of each token vector that late interaction keeps, and the bytes that their signs take. */
export const TOKEN_DIMENSIONS = 128;
export const TOKEN_BYTES = TOKEN_DIMENSIONS / 8;

/** A passage's token vectors, without special and prefix tokens. */
export interface TokenSigns {
  /** TOKEN_BYTES a token: bit `d % 8` of byte `d >> 3` is set when dimension `d` is positive. */
  signs: Uint8Array;
  /** For each token, which run of non-space characters it came from, counting from 0. */
  words: Uint16Array;
}

export interface PassageEmbedding {
  /** The pooled vector, scaled so that its largest component is 127 in size. Only its direction matters. */
  vector: Int8Array;
  tokens: TokenSigns;
}

export interface QueryEmbedding {
  /** Of unit length. */
  vector: Float32Array;
  /** The first TOKEN_DIMENSIONS of each token's vector, rescaled to unit length, without special and prefix tokens. */
  tokens: Float32Array;
  /** As in TokenSigns. */
  words: Uint16Array;
  /** The share of tokens that the model's vocabulary lacks. */
  unknownShare: number;
  /** The cosine above which this model's hit counts as close in meaning. */
  close: number;
}

export type Backend = 'webgpu' | 'wasm';

/** What an embedder worker exposes. Its name is its backend, and every call first waits for the model. */
export interface EmbedderApi {
  ready(): Promise<void>;
  embedPassages(texts: string[]): Promise<PassageEmbedding[]>;
  embedQuery(text: string): Promise<QueryEmbedding>;
}
