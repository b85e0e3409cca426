import { describe, expect, it } from 'vitest';
import { failure, lines, read } from './fixtures/files.ts';

const [A, B] = ['{"name": "Orrery", "hall": 10.0}', '{"name": "Tansy", "hall": 3E10}'];
const ROWS = ['= name | hall', '1: Orrery | 10.0', '2: Tansy | 3E10'];

describe('a JSON list gives rows, with numbers as written', () => {
  it.each([
    ['as an array', `[${A}, ${B}]`],
    ['inside an envelope', `{"data": {"exhibitors": [${A}, ${B}]}}`],
    ['as lines', `${A}\r\n\r\n${B}\r\n`],
    ['with a comment and a last comma', `\ufeff[ // exported\n${A}, ${B},\n]`],
  ])('%s', async (_, text) => expect(await lines('a.json', text)).toEqual(ROWS));
});

it('spells out the entities of a list from a website', async () => {
  expect(await lines('a.json', '[{"name": "H&amp;M"}]')).toEqual(['= name', '1: H&M']);
});

it('loses no other line to one that is torn inside a string', async () => {
  const { blocks, gaps } = await read('a.jsonl', `${A}\n{"name": "Wr\n{"name": "3M", "hall": 4}`);
  expect(blocks[0].rows.at(-1).cells).toEqual(['3M', '4']);
  expect(gaps).toEqual([{ reason: 'Line 2 is not valid JSON.' }]);
});

it('keeps every value of a very long list in one cell', async () => {
  const tags = Array.from({ length: 300_000 }, (_, n) => `t${n}`);
  expect((await read('a.json', JSON.stringify([{ tags }]))).blocks[0].rows[0].cells).toEqual([tags.join('; ')]);
});

it('flattens nested fields, and keeps every digit of an ID', async () => {
  const text =
    '[{"id": 12345678901234567890, "booth": {"number": "4C12"}, "tags": ["a", "b"], "site": "http://x//y"}, {"id": null, "new": true}]';
  expect(await lines('a.json', text)).toEqual([
    '= id | booth.number | tags | site | new',
    '1: 12345678901234567890 | 4C12 | a; b | http://x//y |',
    '2:  |  |  |  | true',
  ]);
});

it('reads records under their IDs, and rows as arrays', async () => {
  expect(await lines('a.json', `{"x": ${A}, "y": ${B}}`)).toEqual([
    '= key | name | hall',
    '1: x | Orrery | 10.0',
    '2: y | Tansy | 3E10',
  ]);
  expect(await lines('a.json', '[["Company", "Stand"], ["Tansy", 744]]')).toEqual([
    '1: Company | Stand',
    '2: Tansy | 744',
  ]);
});

it('gives a row to each exhibitor of a list of halls', async () => {
  const text = JSON.stringify([{ hall: '4', firms: ['A', 'B', 'C'].map((name) => ({ name })) }]);
  expect(await lines('a.json', text)).toEqual(['= hall | firms.name', '1: 4 | A', '2: 4 | B', '3: 4 | C']);
});

it('names a broken line, and reads the others', async () => {
  const { blocks, gaps } = await read('a.jsonl', `${A}\n${B}\n{"name": "Pel`);
  expect(blocks[0].rows).toHaveLength(2);
  expect(gaps).toEqual([{ reason: 'Line 3 is not valid JSON.' }]);
});

it('refuses an array that is cut short', async () => {
  expect(await failure('a.json', `[\n${A},\n${B},\n{"na`)).toMatchObject({ cause: 'damaged' });
});
