import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { tidy } from './blocks.ts';
import { failure, lines, read } from './fixtures/files.ts';
import { LIMITS } from './limits.ts';

const ROWS = [
  ['Company', 'Stand', 'Fee'],
  ['Müller GmbH', '3E10', '12,50'],
  ['Château Lumière; Paris', '00123', '980,00'],
  ['O’Neill "Lamps"', '4C12', '€7'],
];
const saved = (delimiter = ',', newline = '\n') => Papa.unparse(ROWS, { delimiter, newline });
const numbered = (...numbers) => ROWS.map((cells, n) => `${numbers[n]}: ${cells.join(' | ')}`);
const CLEAN = numbered(1, 2, 3, 4);

describe('a list gives the same rows when it is saved', () => {
  it.each([
    ['with commas', saved()],
    ['with semicolons and decimal commas', saved(';')],
    ['with tabs', saved('\t')],
    ['with pipes', saved('|')],
    ['with Windows line ends', saved(',', '\r\n')],
    ['with old Mac line ends', saved(',', '\r')],
    ['with a byte-order mark', `\ufeff${saved()}`],
    ['with a sep= line, which takes no row number', `sep=;\r\n${saved(';')}`],
    ['with a space after each comma', Papa.unparse(ROWS, { quotes: true }).replaceAll('","', '", "')],
    ['with a delimiter at the end of each line', `${saved(';', ';\n')};`],
    ['with a formula that guards leading zeros', saved().replace('00123', '="00123"')],
    ['in a code fence', `\`\`\`csv\n${saved()}\n\`\`\`\n`],
    ['in Windows-1252', Buffer.from(saved().replace('’', '\x92').replace('€', '\x80'), 'latin1')],
    ['in UTF-16', Buffer.from(`\ufeff${saved('\t')}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${saved()}`, 'utf16le').swap16()],
    ['in UTF-16 with no mark', Buffer.from(saved(), 'utf16le')],
  ])('%s', async (_, content) => expect(await lines('list.csv', content)).toEqual(CLEAN));

  it.each(['list.txt', 'list.tsv', 'list.xls'])('with tabs, as %s', async (name) => {
    expect(await lines(name, saved('\t'))).toEqual(CLEAN);
  });
});

it('keeps true row numbers below a title and across empty rows', async () => {
  const text = `Stands, as of May\n\n${saved(';').replace('\nO', '\n;;\n\nO').replace('\n"O', '\n;;\n\n"O')}`;
  expect(await lines('list.csv', text)).toEqual(['1: Stands, as of May |  |', ...numbered(3, 4, 5, 8)]);
});

it('counts a cell with line breaks as part of one row', async () => {
  expect(await lines('a.csv', 'A,"one\ntwo"\nB,three')).toEqual(['1: A | one two', '2: B | three']);
});

it('reads a list with no header, though it starts as a bitmap does', async () => {
  expect(await lines('a.csv', 'BMK Lighting,4C12\nTansy,4C13')).toEqual(['1: BMK Lighting | 4C12', '2: Tansy | 4C13']);
});

it('does not cut one column of names at the odd comma', async () => {
  expect(await lines('a.csv', 'Company\nOrrery, Inc.\nTansy')).toEqual(['1: Company', '2: Orrery, Inc.', '3: Tansy']);
});

it('names a row that an unquoted comma has shifted, but not a note above the header', async () => {
  const text = `Stands\nCompany,Stand\n${'Tansy,4C13\n'.repeat(6)}Orrery, Inc.,4C12`;
  expect((await read('a.csv', text)).gaps).toEqual([{ reason: expect.stringContaining('Row 9 has more cells') }]);
  expect((await read('a.csv', text.replace(', Inc.', ''))).gaps).toEqual([]);
});

it('lets no stray quote swallow the rows below it', async () => {
  expect(await lines('a.csv', '"Best" Foods,1\n"Unclosed,2\nTansy,"3"')).toEqual([
    '1: "Best" Foods | 1',
    '2: "Unclosed | 2',
    '3: Tansy | 3',
  ]);
});

it('keeps markup and formulas in cells as text', async () => {
  expect(await lines('a.csv', '<img src=x onerror=alert(1)>,=1+1')).toEqual(['1: <img src=x onerror=alert(1)> | =1+1']);
});

it('spells out the entities of a list from a website, and leaves every other ampersand', async () => {
  expect(await lines('a.csv', 'M&uuml;ller &amp;amp; Co,O&#39;Neill\nR&D; P&G;,?a=1&copy=2')).toEqual([
    "1: Müller & Co | O'Neill",
    '2: R&D; P&G; | ?a=1&copy=2',
  ]);
});

it('finds one accent at the end of a long file', async () => {
  expect((await lines('a.csv', `${'Tansy Foods,4C12\n'.repeat(20_000)}Café,1`)).at(-1)).toBe('20001: Café | 1');
});

it('gives back any cells that were written properly', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab ,;"\n'), maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell, fc.constant('x')), { minLength: 1 }), async (rows) => {
      const { blocks } = await read('a.csv', `sep=,\n${Papa.unparse(rows)}`);
      expect(blocks[0].rows.map(({ cells }) => cells)).toEqual(rows.map((cells) => cells.map(tidy)));
    }),
  );
});

it('refuses more rows than the limit, by name', async () => {
  expect(await failure('a.csv', 'a,b\n'.repeat(LIMITS.rows + 1))).toEqual({
    cause: 'limit',
    message: expect.stringContaining('500,000 rows'),
  });
});
