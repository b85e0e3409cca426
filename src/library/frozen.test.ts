import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { gunzipSync } from 'node:zlib';
import { utils, write } from '@e965/xlsx';
import { PDFDocument } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { buildSegment, SEGMENT_VERSION } from '../index/segment.ts';
import { cutDocument, PASSAGES_VERSION } from '../passages/cut.ts';
import { embeddingText, textKey } from '../passages/embedding-text.ts';
import { READER_VERSION, readFile } from '../read/read.ts';
import { FORMAT_VERSION } from '../store/records.ts';
import { LIST, REPORT, TERMS } from './testing/documents.ts';
import { frozenStoreUrl } from './testing/frozen.ts';
import { Profile } from './testing/profile.ts';

describe.each(Array.from({ length: FORMAT_VERSION }, (_, n) => n + 1))('a store of format %i', (format) => {
  it('has a frozen copy, made by scripts/freeze.ts', () => {
    expect(existsSync(frozenStoreUrl(format))).toBe(true);
  });

  it('opens with the same files, corrections, settings and hits', async () => {
    const profile = new Profile();
    await profile.database.write({ puts: deserialize(gunzipSync(readFileSync(frozenStoreUrl(format)))) });
    const tab = await profile.settled();
    expect(tab.api.entries()).toMatchObject([
      { path: 'show/report.md', state: 'searchable' },
      {
        path: 'show/list.csv',
        facts: { show: 'Provender', year: 2023 },
        tables: [{ roles: { company: 0, stand: 1 } }],
      },
      { path: 'show/terms.md', state: 'searchable' },
      { path: 'copies/terms.md', state: 'searchable' },
      { path: 'show/empty.txt', failure: { cause: 'empty' } },
    ]);
    expect(tab.api.settings()).toMatchObject({ fusionK: 20, author: 'Imre' });
    expect(await tab.find('4C12')).toEqual(['show/list.csv', 'show/report.md']);
    expect(await tab.find('harbottle')).toEqual(['show/terms.md']);
    expect(tab.status.embedded).toBe(tab.status.passages);
    expect(await tab.api.verify()).toEqual({ ok: true, value: { repaired: 0, lost: [] } });
  });
});

const PROSE = `7.2 Müller GmbH’s order PO/24/118 moves from stand 4-C-12 to Hall 9.1 for £12,500.00, as 深圳华光 agreed.`;

async function samples() {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage();
  page.drawText('Fabritech 2024 manual', { x: 50, y: 780, size: 22 });
  page.drawText('Build-up starts on Monday. Any cancel-\nlation of stand 4C12 must be in writing.', {
    x: 50,
    y: 740,
    size: 11,
    lineHeight: 13,
  });
  const workbook = utils.book_new(
    utils.aoa_to_sheet([
      ['Aussteller', 'Stand', 'Miete'],
      ['Müller GmbH', '4C12', 12500.5],
    ]),
    '2024',
  );
  const texts = {
    'Fabritech 2024 report.md': REPORT,
    'terms.txt': `${TERMS}\n\n${Array(30).fill(PROSE).join(' ')}`,
    'list.csv': LIST,
    'list.json': '[{"company":"Orrery Lamps","stand":"4C12"}]',
    'page.html': `<h1>Terms</h1><p>${PROSE}</p><table><tr><th>Company<th>Booth<tr><td>Tansy Foods<td>744</table>`,
    'note.eml': 'From: a@example.com\nSubject: Stand 4C12\n\nPlease confirm.',
  };
  return [
    ...Object.entries(texts).map(([name, text]) => [name, new TextEncoder().encode(text)]),
    ['manual.pdf', await pdf.save()],
    ['list.xlsx', new Uint8Array(write(workbook, { type: 'array', bookType: 'xlsx' }))],
  ];
}

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

// Stored libraries are rebuilt only when a version rises. If a digest changes, raise the version of the first step
// that changed, then run `vitest -u`. The steps after it are redone with it.
it('raises a step’s version whenever its output changes', async () => {
  const files = await samples();
  const readings = await Promise.all(files.map(async ([name, bytes]) => (await readFile(name, bytes)).reading));
  const cuts = readings.map(({ blocks }, n) => cutDocument(files[n][0], blocks));
  const textKeys = cuts.flatMap(({ passages }) => passages.map((passage) => textKey(embeddingText(passage))));
  const segments = cuts.map(({ passages }, n) => buildSegment('document', files[n][0], passages));
  expect([
    `READER_VERSION ${READER_VERSION}: ${digest(readings)}`,
    `PASSAGES_VERSION ${PASSAGES_VERSION}: ${digest([cuts, textKeys])}`,
    `SEGMENT_VERSION ${SEGMENT_VERSION}: ${digest(segments)}`,
  ]).toMatchInlineSnapshot(`
    [
      "READER_VERSION 2: eeea433271c5943a",
      "PASSAGES_VERSION 2: 1c4e71bef5886a3f",
      "SEGMENT_VERSION 2: 335383e79d925c38",
    ]
  `);
});
