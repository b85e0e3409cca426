import { AutoTokenizer } from '@huggingface/transformers';
import { describe, expect, test } from 'vitest';
import { createEmbedder } from './embedder.ts';
import { DEFAULT_MODEL } from './default-model.ts';
import { openNodeEmbedder } from './node.ts';
import { checkAgainstReference, cosine } from './reference.ts';
import { createTokeniser } from './tokenise.ts';
import { TOKEN_BYTES, TOKEN_DIMENSIONS } from './types.ts';

const embedder = await openNodeEmbedder(DEFAULT_MODEL, 'public/models');
const tokenizer = await AutoTokenizer.from_pretrained(DEFAULT_MODEL.name);
const tokeniser = createTokeniser(tokenizer);

test('tokenising word by word gives the tokens of the whole text', () => {
  const text = 'Müller & Söhne (stand 4-C-12)\tpaid £12,500.00 —\n深圳华光 rebooked; Müller too.';
  expect([...tokeniser.opening, ...tokeniser.tokenise(text).ids, ...tokeniser.closing]).toEqual(tokenizer.encode(text));
});

test('each token knows its word, and a passage keeps the signs of what a query keeps in full', async () => {
  const text = '  stands-by • (hall)\n4. ';
  const [{ vector, tokens }] = await embedder.embedPassages([text]);
  const query = await embedder.embedQuery(text);
  expect([...tokens.words]).toEqual([0, 0, 2, 3]);
  expect(query.words).toEqual(tokens.words);
  expect(Math.max(...[...vector].map(Math.abs))).toBe(127);
  expect(Math.hypot(...query.vector)).toBeCloseTo(1);
  expect(Math.hypot(...query.tokens.subarray(-TOKEN_DIMENSIONS))).toBeCloseTo(1);
  expect([...query.tokens].map((_, bit) => (tokens.signs[bit >> 3] >> (bit % 8)) & 1)).toEqual(
    [...query.tokens].map((value) => Number(value > 0)),
  );
});

test('what lies past the token limit still counts', async () => {
  const opening = 'The hall opens at nine each morning. '.repeat(40);
  const long = opening + 'Dogs and cats are banned. '.repeat(40);
  const [whole, start] = await embedder.embedPassages([long, opening]);
  const { vector } = await embedder.embedQuery('pets');
  expect(cosine(vector, whole.vector)).toBeGreaterThan(cosine(vector, start.vector) + 0.15);
  expect(whole.tokens.words.at(-1)).toBe(long.trim().split(' ').length - 1);
  expect(whole.tokens.signs).toHaveLength(whole.tokens.words.length * TOKEN_BYTES);
});

test('a vector does not depend on its neighbours', async () => {
  const [alone] = await embedder.embedPassages(['Stand 4C12']);
  const [, among] = await embedder.embedPassages(['A far longer passage about the floor plan', 'Stand 4C12']);
  expect(among).toEqual(alone);
});

test('a query tells how much of it the model cannot read', async () => {
  expect((await embedder.embedQuery('floor plan')).unknownShare).toBe(0);
  expect((await embedder.embedQuery('floor ᚠᚢᚦ')).unknownShare).toBe(0.5);
  expect(await embedder.embedQuery('')).toMatchObject({ unknownShare: 0, words: new Uint16Array() });
});

test('the real model passes the reference check', async () => {
  await expect(checkAgainstReference(embedder, DEFAULT_MODEL)).resolves.toBeUndefined();
});

describe('with a stand-in for the forward pass', () => {
  const { dimensions } = DEFAULT_MODEL;
  /** Token `n` of a sequence points along dimension `n`. */
  const byPosition = async (sequences: number[][]) =>
    sequences.map((ids) =>
      Float32Array.from({ length: ids.length * dimensions }, (_, i) => Number(i % (dimensions + 1) === 0)),
    );

  test('a prefix is pooled, but is not among the tokens of the text', async () => {
    const model = { ...DEFAULT_MODEL, prefixes: { query: 'query: ', passage: '' } };
    const query = await createEmbedder(model, tokeniser, byPosition).embedQuery('hall');
    expect(query.vector.filter(Boolean)).toHaveLength(5);
    expect([query.tokens.length, query.tokens.indexOf(1)]).toEqual([TOKEN_DIMENSIONS, 3]);
  });

  test('first-token pooling takes the first token alone', async () => {
    const query = await createEmbedder({ ...DEFAULT_MODEL, pooling: 'cls' }, tokeniser, byPosition).embedQuery('hall');
    expect(query.vector[0]).toBe(1);
  });

  test('wrong vectors fail the reference check', async () => {
    const wrong = createEmbedder(DEFAULT_MODEL, tokeniser, byPosition);
    await expect(checkAgainstReference(wrong, DEFAULT_MODEL)).rejects.toThrow('wrong vectors');
  });

  test.each([0, NaN])('states that are all %d are refused', async (value) => {
    const lost = async (sequences: number[][]) => (await byPosition(sequences)).map((states) => states.fill(value));
    await expect(createEmbedder(DEFAULT_MODEL, tokeniser, lost).embedPassages(['hall'])).rejects.toThrow('empty');
  });
});
