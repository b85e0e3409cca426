import { saved, zip } from '../src/read/fixtures/files.ts';
import { eml, msg } from '../src/read/fixtures/mails.ts';
import { expect, file, test } from './app.ts';

const OFFICE = {
  'early rate': [
    'contract.docx',
    'contract.doc',
    'contract.rtf',
    'contract.odt',
    'bookings.xlsx',
    'bookings.xls',
    'bookings.ods',
  ],
  'car park': ['deck.pptx', 'deck.ppt', 'deck.odp'],
};

test('every reader loads and runs in a worker, and a bad file stops none of them', async ({ app }) => {
  const others = {
    'a.md': '# Marmoset',
    'b.json': '[{"mascot": "marmoset"}]',
    'c.html': '<p>A marmoset',
    'd.msg': msg('The marmoset is booked.', ['e.txt', 'One marmoset.']),
    'f.zip': await zip({ 'g.eml': eml('<p>Two marmoset', [['h.csv', 'marmoset,4C12']]) }),
    'cut.docx': saved('contract.docx').slice(0, 3000),
  };
  await app.add([
    ...Object.values(OFFICE).flatMap((names) => names.map((name) => file(name, saved(name)))),
    ...Object.entries(others).map(([name, content]) => file(name, content)),
  ]);
  await expect(app.page.getByText('cut.docx: This file is damaged or incomplete.')).toBeVisible();

  const expected = { ...OFFICE, marmoset: ['a.md', 'b.json', 'c.html', 'd.msg', 'e.txt', 'g.eml', 'h.csv'] };
  for (const [phrase, names] of Object.entries(expected)) {
    await app.search(`"${phrase}"`);
    expect(new Set(await app.hitFiles('keyword'))).toEqual(new Set(names));
  }
});
