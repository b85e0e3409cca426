import type { ModelDescription } from './description.ts';

export const DEFAULT_MODEL: ModelDescription = {
  id: 'all-MiniLM-L6-v2-afdb6f1a',
  name: 'Xenova/all-MiniLM-L6-v2',
  license: 'Apache-2.0',
  dimensions: 384,
  pooling: 'mean',
  prefixes: { query: '', passage: '' },
  // The tokenizer allows 512, but the publisher's sentence_bert_config.json sets 256.
  tokenLimit: 256,
  weights: { cpu: 'q8', gpu: 'fp32' },
  megabytes: 23,
  close: 0.3,
  // From the fp32 weights on the native ONNX runtime.
  reference: [
    [
      -20, 13, -22, -25, 18, 56, -28, -37, 34, 13, 2, -17, -36, 49, -35, -14, 3, 39, -17, 46, 12, -37, -8, 5, -36, -2,
      -23, 5, 47, -44, 2, -19, -17, 11, -9, 62, -5, 4, -24, 7, 20, 18, -18, -49, 21, 32, 44, 30, -27, -1, -14, -48, 11,
      2, -26, 50, 45, -72, 34, -9, 36, 8, 21, 27,
    ],
    [
      89, -25, 5, -10, -12, 38, -39, -26, -6, 22, -45, 28, 8, 7, 34, 24, -12, -3, -17, -28, -51, -45, 1, -7, 58, -66,
      -14, -6, 32, -19, -8, 114, 20, -19, -36, 10, 8, -32, 8, 87, -25, 21, 57, 5, -7, 31, 0, 36, 1, 39, 33, 87, 39, -17,
      -14, 22, -20, -40, -19, 10, 38, -6, 3, -42,
    ],
  ],
};
