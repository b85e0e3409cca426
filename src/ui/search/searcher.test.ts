import { expect, test } from 'vitest';
import type { SearchResults } from '../../search/types.ts';
import { createSearcher, type Reply } from './searcher.ts';

function setUp() {
  const sent: { query: string; finish: () => Promise<void>; fail: () => Promise<void> }[] = [];
  const shown: Reply[] = [];
  const settled = () => new Promise<void>((resolve) => setTimeout(resolve));
  const searcher = createSearcher(
    ({ query }) =>
      new Promise((resolve, reject) =>
        sent.push({
          query,
          finish: () => (resolve({ query } as SearchResults), settled()),
          fail: () => (reject(new Error('The index is damaged')), settled()),
        }),
      ),
    (reply) => shown.push(reply),
  );
  const ask = (query: string, rest = {}) =>
    searcher.ask({ query, customerView: false, keywordOnly: false, stamp: '', ...rest });
  return { sent, shown, ask, withdraw: () => searcher.ask(undefined) };
}

test('keys pressed during a slow search cost one more search, and only its results are shown', async () => {
  const { sent, shown, ask } = setUp();
  for (const query of ['4', '4C', '4C1', '4C12']) ask(query);
  expect(sent).toHaveLength(1);
  await sent[0].finish();
  await sent[1].finish();
  expect(sent.map(({ query }) => query)).toEqual(['4', '4C12']);
  expect(shown.map(({ question }) => question.query)).toEqual(['4C12']);
});

test('results that were asked for before customer view came on are never shown', async () => {
  const { sent, shown, ask } = setUp();
  ask('acme');
  ask('acme', { customerView: true });
  await sent[0].finish();
  expect(shown).toEqual([]);
  await sent[1].finish();
  expect(shown).toMatchObject([{ question: { customerView: true } }]);
});

test('a library that keeps changing still gets results on the screen', async () => {
  const { sent, shown, ask } = setUp();
  ask('acme', { stamp: '1' });
  ask('acme', { stamp: '2' });
  await sent[0].finish();
  expect(shown).toMatchObject([{ question: { stamp: '1' } }]);
  expect(sent).toHaveLength(2);
});

test('a cleared search box stays empty', async () => {
  const { sent, shown, ask, withdraw } = setUp();
  ask('acme');
  withdraw();
  await sent[0].finish();
  expect(shown).toEqual([]);
});

test('a failed search is reported, and the next one runs', async () => {
  const { sent, shown, ask } = setUp();
  ask('one');
  await sent[0].fail();
  ask('two');
  await sent[1].finish();
  expect(shown).toMatchObject([{ error: 'The index is damaged' }, { results: { query: 'two' } }]);
});
