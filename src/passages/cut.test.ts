import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Block } from '../read/types.ts';
import { cutDocument } from './cut.ts';
import { estimateTokens } from './split-text.ts';

const paragraph = (text: string, place = {}): Block => ({ kind: 'paragraph', text, place });
const heading = (text: string, place = {}): Block => ({ kind: 'heading', level: 1, text, place });
const sheet = (lines: string[], place = {}): Block => ({
  kind: 'table',
  place,
  rows: lines.map((line, i) => ({ cells: line.split('|'), number: i + 1 })),
});
const rowsOf = (blocks: Block[], path = 'list.csv') => cutDocument(path, blocks).passages.filter(({ row }) => row);
const rolesOf = (lines: string[], path = 'list.csv') => cutDocument(path, [sheet(lines)]).tables[0].roles;

describe('prose', () => {
  it('gathers short paragraphs, and breaks at headings, clauses and pages', () => {
    const page = { page: 1 };
    const { passages } = cutDocument('a.pdf', [
      heading('Terms', page),
      paragraph('One.', page),
      paragraph('Two.', page),
      paragraph('7.2 A clause.', page),
      paragraph('Overleaf.', { page: 2 }),
      heading('The end', { page: 2 }),
    ]);
    expect(passages.map(({ heading: title, text, place }) => [title, text, place.page])).toEqual([
      ['Terms', 'One.\nTwo.', 1],
      ['Terms', '7.2 A clause.', 1],
      ['Terms', 'Overleaf.', 2],
      [undefined, 'The end', 2],
    ]);
  });

  it('carries a heading to the next page, and no further', () => {
    const pages = [1, 2, 3].map((page) => paragraph('Text.', { page }));
    const { passages } = cutDocument('a.pdf', [heading('Gold tier', { page: 1 }), ...pages]);
    expect(passages.map((passage) => passage.heading)).toEqual(['Gold tier', 'Gold tier', undefined]);
  });

  it('loses no character and keeps every passage within the limit', () => {
    const word = fc.constantFrom('stand', 'Relocation', 'end.', '12,500', '华光电子', 'x'.repeat(3000));
    const paragraphs = fc.array(
      fc.array(word, { minLength: 1, maxLength: 400, size: 'max' }).map((words) => words.join(' ')),
      { maxLength: 3 },
    );
    fc.assert(
      fc.property(paragraphs, (texts) => {
        const { passages } = cutDocument(
          'a.txt',
          texts.map((text) => paragraph(text)),
        );
        expect(
          passages
            .map(({ text }) => text)
            .join('')
            .replace(/\s/g, ''),
        ).toBe(texts.join('').replace(/\s/g, ''));
        for (const { text } of passages) expect(estimateTokens(text)).toBeLessThanOrEqual(256);
      }),
      { seed: 1, numRuns: 10 },
    );
  });
});

describe('columns', () => {
  it.each([
    'Company name|Booth #|Hall',
    'Aussteller|Standnummer|Halle',
    'Société|N° de stand|Pavillon',
    'Nombre de la empresa|Caseta|Pabellón',
    'Ragione sociale|Posteggio|Padiglione',
    'ExhibitorName|BoothNumber|HallLocation',
    'NAME|STAND_NO|HALL',
    'EXHIBITORNAME|BOOTHNUMBER|HALLLOCATION',
    'Bedrijfsnaam|Standnummer|Hal',
    'Wystawca|Stoisko|Hala',
    '公司名称|展位号|展馆',
    'Winery|Booth|Building',
  ])('recognises the headings %s', (header) => {
    expect(rolesOf([header, 'Tern|744|2', 'Pike|A12|3'])).toEqual({ company: 0, stand: 1, hall: 2 });
  });

  it('is not misled by headings that are about a company or a stand', () => {
    const lines = [
      'Exhibitor ID|Company website|Booth area|Booth type|Exhibitor|Booth',
      '81|www.tern.example|100|Corner|Tern|744',
      '82|www.pike.example|200|Row|Pike|746',
    ];
    expect(rolesOf(lines)).toEqual({ size: 2, company: 4, stand: 5 });
  });

  it('recognises columns by their values when there is no header', () => {
    expect(rolesOf(['4C12|Tern Ltd|900', '4C13|Pike|1200'])).toEqual({ stand: 0, company: 1 });
    expect(rolesOf(['Tern|100|744', 'Pike|200|746'], 'exhibitors.csv')).toEqual({ company: 0, stand: 2 });
  });

  it('takes no bare number for a stand in a table that says nothing of stands', () => {
    expect(rolesOf(['Tern Ltd|744', 'Pike Ltd|746'], 'ledger.csv')).toEqual({ company: 0 });
  });

  it('takes neither bands of revenue for a fee, nor an order’s items for companies', () => {
    expect(rolesOf(['Company|Stand|Revenue', 'Tern|744|<500,000', 'Pike|746|1m-5m']).fee).toBeUndefined();
    expect(rolesOf(['Company|Stand|Revenue', 'Tern|744|£5,400', 'Pike|746|900 EUR']).fee).toBe(2);
    expect(rolesOf(['Order|Stand', 'ORD-1|744', 'ORD-2|746'])).toEqual({ stand: 1 });
    expect(rolesOf(['Item|Stand', 'Carpet|744', 'Socket|746'])).toEqual({ stand: 1 });
  });

  it('obeys a correction', () => {
    const { passages } = cutDocument('a.csv', [sheet(['Who|Where', 'Tern|744'])], { 0: { company: 0, stand: 1 } });
    expect(passages.at(-1)?.row?.stands).toEqual([{ key: '744', printed: '744' }]);
  });
});

describe('rows', () => {
  it('are the same under a title, with a repeated header and a total, and keep their true numbers', () => {
    const rows = rowsOf([
      sheet([
        'Glassworld 2024|',
        'Printed|2024-03-01',
        'Company|Stand',
        'Tern|4C12',
        'Company|Stand',
        'Pike|4C13',
        'Total|',
      ]),
    ]);
    expect(rows.map(({ text, place }) => [text, place.row])).toEqual([
      ['Tern\t4C12', 4],
      ['Pike\t4C13', 6],
    ]);
  });

  it('start with their hall where the heading says so', () => {
    expect(rowsOf([sheet(['Company|Hall / Stand', 'Tern|8A / P35'])])[0].row?.stands).toEqual([
      { key: 'P35', printed: 'P35', hall: '8A' },
    ]);
  });

  it('take no hall from a heading that only ends in the word', () => {
    for (const title of ['EXHIBIT HALL', 'Halls'])
      expect(rowsOf([heading(title), sheet(['Company|Stand', 'Tern|744'])])[0].row?.stands[0].hall).toBeUndefined();
  });

  it('take the headings of the page before', () => {
    const rows = rowsOf([
      sheet(['Company|Booth', 'Tern|744'], { page: 1 }),
      sheet(['Pike|746', 'Wren|748'], { page: 2 }),
    ]);
    expect(rows.map(({ row }) => row?.stands[0].key)).toEqual(['744', '746', '748']);
  });

  it('carry their own show and year, or their sheet’s', () => {
    expect(rowsOf([sheet(['Show|Company|Stand', 'Glassworld 2023|Tern|4C12'])])[0].row).toMatchObject({
      show: 'Glassworld',
      year: 2023,
    });
    expect(rowsOf([sheet(['Show|Company|Stand', 'Glass-Tec- Autumn, 2023|Tern|4C12'])])[0].row?.show).toBe(
      'Glass-Tec Autumn',
    );
    expect(rowsOf([sheet(['Company|Stand', 'Tern|4C12'], { sheet: '2022' })])[0].row?.year).toBe(2022);
  });

  it('come from an exhibitor index, but not from a table of contents', () => {
    const leaders = (lines: string[]): Block => ({
      kind: 'table',
      leaders: true,
      place: { page: 1 },
      rows: lines.map((line) => ({ cells: line.split('|') })),
    });
    expect(
      rowsOf([leaders(['Acme Games|1451', 'Tern|203, 205'])], 'hall map.pdf').map(({ row }) => row?.stands.length),
    ).toEqual([1, 2]);
    expect(rowsOf([leaders(['Welcome|2', 'Rules|5'])], 'hall map.pdf')).toEqual([]);
  });
});

describe('facts', () => {
  it.each([
    ['glass-world-2024-floor-plan.pdf', '', { show: 'Glass World', year: 2024, type: 'floor plan' }],
    ['Glassworld/2023/Contracts/Acme.pdf', '', { show: 'Glassworld', year: 2023, type: 'contract' }],
    ['GW24 exhibitors.pdf', '', { show: 'GW', year: 2024, type: 'exhibitor list' }],
    ['scan.pdf', 'Glassworld 2022 Exhibitor Manual', { show: 'Glassworld', year: 2022, type: 'manual' }],
    [
      'Acme contract.pdf',
      'Acme Ltd 2024 books space at Glassworld 2024.',
      { show: 'Glassworld', year: 2024, type: 'contract' },
    ],
    ['gw-2021-prospectus.pdf', 'Our 2021 packages', { show: 'GW', year: 2021, type: 'prospectus' }],
    ['world-of-glass-2024-exhibitors.pdf', '', { show: 'World of Glass', year: 2024 }],
    ['gw-demo-booths-map.pdf', '', { show: 'GW' }],
    ['big-data-2024-exhibitors.pdf', '', { show: 'Big Data', year: 2024 }],
    ['gw-2025-exhibitors-and-sponsors.pdf', 'Call for participation', { type: 'prospectus' }],
    ['notes.txt', 'The venue opened in March 2019.', { type: 'other' }],
  ])('of %s', (path, text, facts) => {
    expect(cutDocument(path, [paragraph(text || 'Text.')]).facts).toMatchObject(facts);
    if (facts.type === 'other') expect(cutDocument(path, [paragraph(text)]).facts).toEqual(facts);
  });
});

it('spells a show as its rows do', () => {
  const list = sheet(['Company|Stand|About', 'Tern|744|New at GLO this year', 'Pike|746|IoT kilns']);
  expect(cutDocument('glo-iot-exhibitors.csv', [list]).facts.show).toBe('GLO IoT');
});

it('takes two spellings in a show column for one show', () => {
  const list = sheet(['Show|Company|Stand', 'Glassworld|Tern|744', 'GLASSWORLD.|Pike|746']);
  expect(cutDocument('list.csv', [list]).facts.show).toBe('Glassworld');
});
