import { beforeAll, expect, it } from 'vitest';
import { MODEL } from '../embed/model.ts';
import { openNodeEmbedder } from '../embed/node.ts';
import { search } from './search.ts';
import { ARCHIVE } from './testing/archive.ts';
import { corpusOf, marksOf } from './testing/corpus.ts';

let model, corpus;
beforeAll(async () => {
  model = await openNodeEmbedder(MODEL, 'public/models');
  corpus = await corpusOf(ARCHIVE, { model });
});

const ask = (query, within = corpus) => search(within, { query });

it('finds "rebooking intent" for "renewal likelihood", in both lists', async () => {
  const { best, keyword, vector } = await ask('renewal likelihood');
  for (const hits of [best, keyword, vector]) expect(hits[0].snippet.text).toContain('Rebooking intent');
});

it('finds the relocation clause by meaning alone, and marks the word that answered', async () => {
  const { best } = await ask('can we move them', await corpusOf(ARCHIVE, { model, settings: { synonyms: [] } }));
  const clause = best.find(({ snippet }) => snippet.text.startsWith('4.1'));
  expect(marksOf(clause)).toContain('meaning:relocate');
  expect(clause.weak).toBe(false);
});

it('puts the exact stand first, and gives the vector column no help', async () => {
  const { best, vector } = await ask('who was on stand 4C12');
  expect(best.map(({ exact }) => exact)).toEqual(
    best
      .map(({ exact }) => exact)
      .sort()
      .reverse(),
  );
  expect(vector.slice(0, best.filter(({ exact }) => exact).length).some(({ exact }) => !exact)).toBe(true);
});

it.each([true, false])(
  'puts the one passage with a rare name above forty on its topic (re-ranking: %s)',
  async (rerank) => {
    const others = Array.from({ length: 40 }, (_, i) => [
      `${i}.txt`,
      `Zinc and vortex coatings resist wear, batch ${i}.`,
    ]);
    const files = {
      ...Object.fromEntries(others),
      'note.txt': 'Lunch was late, the lift broke, and Zorvex asked for more chairs.',
    };
    const { best } = await ask('Zorvex', await corpusOf(files, { model, settings: { rerank } }));
    expect(best[0].source.file).toBe('note.txt');
  },
);

it('explains a hit by its terms, cosine, fusion and re-ranking', async () => {
  const [{ why, ranks }] = (await ask('rain kept visitors away')).best;
  expect(why.terms.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(why.bm25);
  expect(why.fusion).toEqual({ k: 60, keywordRank: 1, vectorRank: 1, sum: 2 / 61 });
  expect(why.rerank.pairs).toContainEqual(expect.objectContaining({ asked: 'rain', answered: 'rain' }));
  expect(ranks).toEqual({ keyword: 1, vector: 1, fused: 1, best: 1 });
});

it('never makes nonsense look answered', async () => {
  const { best } = await ask('qwfp zxcv arst');
  expect(best.length).toBeGreaterThan(0);
  expect(best.every(({ weak }) => weak)).toBe(true);
});

it.each([true, false])('does not punish a passage that waits for its vector (re-ranking: %s)', async (rerank) => {
  const files = { 'new.txt': 'Forklift hire rates.', 'old.txt': 'Hire of chairs, tables and lamps is by the day.' };
  const { best } = await ask(
    'forklift hire',
    await corpusOf(files, { model, waiting: ['new.txt'], settings: { rerank } }),
  );
  expect(best[0].source.file).toBe('new.txt');
});

it('gives the model no vote on a script that it cannot read', async () => {
  const { meaning, reranked, best } = await ask(
    '展位搭建',
    await corpusOf({ 'a.txt': '展位搭建须知', 'b.txt': '餐饮服务' }, { model }),
  );
  expect([meaning, reranked, best.length]).toEqual(['unreadable', false, 1]);
});

it('leaves a real word alone though the library lacks it', async () => {
  const words = await corpusOf({ 'a.txt': 'Bring at least two chairs.' }, { model });
  expect((await ask('leapt two', words)).corrections).toEqual([]);
});
