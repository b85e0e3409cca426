import { expect, it } from 'vitest';
import { search } from '../search.ts';
import { corpusOf } from '../testing/corpus.ts';

const sellers = Array.from({ length: 120 }, (_, n) => `Cellar ${n} Ltd,A${n + 1},We serve alcohol ${n} ways`);
const LIST = { 'exhibitors.csv': ['Company,Stand,Products', ...sellers].join('\n') };
const MANUAL = {
  'manual.txt': 'Alcohol needs a licence from the venue, which takes six weeks to arrange in most years.',
};

const ask = async (files, query) => search(await corpusOf(files), { query });

it.each(['can we serve alcohol', 'is serving alcohol allowed', 'when do they serve alcohol'])(
  'answers "%s" from the manual, and keeps the sellers in the keyword list',
  async (query) => {
    const { best, keyword } = await ask({ ...LIST, ...MANUAL }, query);
    expect([best[0].source.file, keyword[0].source.file]).toEqual(['manual.txt', 'exhibitors.csv']);
  },
);

it('gives the rows to someone who looks for a supplier, or has nothing else', async () => {
  expect((await ask({ ...LIST, ...MANUAL }, 'can I find someone to serve alcohol')).best[0].row).toBeDefined();
  expect((await ask(LIST, 'can we serve alcohol')).best[0].row).toBeDefined();
});
