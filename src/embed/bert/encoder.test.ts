import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { expect, test } from 'vitest';
import { DEFAULT_MODEL } from '../default-model.ts';
import { KERNELS_FILE, WEIGHTS_FILES } from '../description.ts';
import { loadEmbedder } from '../load.ts';
import { openNodeEmbedder } from '../node.ts';
import { cosine } from '../reference.ts';
import { createBertEncoder } from './encoder.ts';

// Node 20 has relaxed SIMD only as an experiment, and gets it right only in its optimising compiler.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--experimental-wasm-relaxed-simd --no-liftoff');

const MODELS = 'public/models';
const compiled = await WebAssembly.compile(readFileSync(`${MODELS}/${KERNELS_FILE}`));
const weights = (file: string) => readFileSync(`${MODELS}/${DEFAULT_MODEL.name}/${file}`);
const kernels = await loadEmbedder(DEFAULT_MODEL, MODELS, () =>
  createBertEncoder(DEFAULT_MODEL, compiled, weights(WEIGHTS_FILES.q8)),
);

const WORDS = 'the organiser may move any exhibitor to a stand of equal size in hall 4 for safety reasons'.split(' ');
const textOf = (length: number) => Array.from({ length }, (_, i) => WORDS[i % WORDS.length]).join(' ');

test('at every remainder of the tile sizes, and at the limit, vectors agree with the full weights', async () => {
  const texts = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 61, 600].map(textOf).concat('hall '.repeat(254));
  const exact = await (await openNodeEmbedder(DEFAULT_MODEL, MODELS, 'fp32')).embedPassages(texts);
  for (const [index, { vector }] of (await kernels.embedPassages(texts)).entries()) {
    expect(cosine(vector, exact[index].vector), texts[index]).toBeGreaterThan(0.98);
  }
});

test('a longer text leaves nothing behind that changes the next', async () => {
  const [first, , again] = await kernels.embedPassages([textOf(3), textOf(100), textOf(3)]);
  expect(again).toEqual(first);
});

test('weights of another kind, or cut short, are refused', async () => {
  for (const file of [weights(WEIGHTS_FILES.fp32), weights(WEIGHTS_FILES.q8).subarray(0, 20e6)]) {
    await expect(createBertEncoder(DEFAULT_MODEL, compiled, file)).rejects.toThrow();
  }
});
