import { expect, it, vi } from 'vitest';
import { edited, failure, lines, saved, zip } from './fixtures/files.ts';
import { LIMITS } from './limits.ts';

vi.mock('./pdf/read-pdf.ts', () => ({ readPdf: () => Promise.reject(new WebAssembly.RuntimeError('unreachable')) }));

const SAVED = [
  ...['docx', 'doc', 'rtf', 'odt'].map((format) => `contract.${format}`),
  ...['pptx', 'ppt', 'odp'].map((format) => `deck.${format}`),
  ...['xlsx', 'xls', 'ods'].map((format) => `bookings.${format}`),
];

it.each(SAVED)('reads %s by its content, whatever it is named', async (name) => {
  const expected = await lines(name, saved(name));
  for (const wrong of ['a.pdf', 'a.csv', 'a']) expect(await lines(wrong, saved(name))).toEqual(expected);
});

it.each(SAVED)('never reads a part of %s as if it were the whole', async (name) => {
  const bytes = saved(name);
  for (const share of [0.1, 0.5, 0.8]) {
    expect(await failure(name, bytes.slice(0, bytes.length * share))).toMatchObject({ cause: 'damaged' });
  }
});

it.each(['pdf', 'docx', 'xlsx', 'xls', 'doc', 'png', 'msg'])('refuses words that are named .%s', async (extension) => {
  expect(await failure(`a.${extension}`, 'Access denied')).toEqual({
    cause: 'damaged',
    message: expect.stringContaining(`not a ${extension.toUpperCase()} file`),
  });
});

it('refuses binary data that is named as text', async () => {
  const noise = Uint8Array.from({ length: 4096 }, (_, n) => (n * n * 31 + n) % 251);
  expect(await failure('a.csv', noise)).toMatchObject({ cause: 'damaged' });
});

it.each([
  ['a.pdf', ''],
  ['a.txt', ' \n\n'],
  ['a.csv', ',,\n,,'],
  ['a.json', '[]'],
  ['a.html', '<p> </p>'],
])('says that %s is empty', async (name, content) =>
  expect(await failure(name, content)).toMatchObject({ cause: 'empty' }),
);

it('names a format that it does not read', async () => {
  expect(await failure('plan.dwg', 'AC1032')).toEqual({
    cause: 'unsupported',
    message: expect.stringContaining('.dwg'),
  });
  expect(await failure('a.pages', await zip({ 'Index.iwa': 'x' }))).toMatchObject({ cause: 'unsupported' });
});

it('refuses a document that expands hugely, before unpacking it', async () => {
  const bytes = await edited(saved('contract.docx'), {
    'word/document.xml': (xml) => xml + ' '.repeat(LIMITS.freeExpansionBytes),
  });
  expect(await failure('a.docx', bytes)).toEqual({ cause: 'limit', message: expect.stringContaining('200 times') });
});

it('stops unpacking a workbook that understates its size', async () => {
  const path = 'xl/worksheets/sheet1.xml';
  const bytes = Buffer.from(await edited(saved('bookings.xlsx'), { [path]: (xml) => xml + ' '.repeat(1e6) }));
  // The size in the central directory stands 22 bytes before the name.
  bytes.writeUInt32LE(100, bytes.lastIndexOf(path) - 22);
  expect(await failure('a.xlsx', bytes)).toMatchObject({ cause: 'damaged' });
});

it('does not blame the file when its engine crashes', async () => {
  await expect(failure('a.pdf', '%PDF-1.7')).rejects.toThrow(WebAssembly.RuntimeError);
});
