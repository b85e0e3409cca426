import { utils, write } from '@e965/xlsx';
import { describe, expect, it } from 'vitest';
import { edited, failure, lines, read, saved } from '../fixtures/files.ts';

describe.each(['xlsx', 'xls', 'ods'])('a workbook saved as %s', (format) => {
  const workbook = () => lines(`a.${format}`, saved(`bookings.${format}`));

  it('has true row numbers, dates, whole IDs, leading zeros and a merged stand on both its rows', async () => {
    expect((await workbook()).slice(0, 3)).toEqual([
      '(Bookings) 1: Stand | Company | Signed | Account | Badge',
      '(Bookings) 3: 4C12 | Bühler AG | 2024-03-14 | 123456789012345 | 0412',
      '(Bookings) 4: 4C12 | Zorvex Ltd | 2024-01-02 | 7 | 0009',
    ]);
  });

  it('has its comment, hidden sheet, text box, header and footer once each', async () => {
    expect(
      (await workbook())
        .slice(3)
        .map((line) => line.replace(/Bookings, (?=header|footer)/, ''))
        .sort(),
    ).toEqual([
      '(Bookings, row 4, comment) Pays late.',
      '(Rates) 1: Corner | 310',
      '(Rates, text box) Early rate ends in May.',
      '(footer) Registered in Leith',
      '(header) Harbour Fairs confidential',
    ]);
  });
});

function workbookOf(cells, { date1904 = false, bookType = 'xlsx' } = {}) {
  const book = utils.book_new(utils.aoa_to_sheet([cells]), 'S');
  book.Workbook = { WBProps: { date1904 } };
  return new Uint8Array(write(book, { type: 'array', bookType }));
}
const number = (v, z) => ({ t: 'n', v, z });

it.each([
  [false, 45365],
  [true, 43903],
])('reads a date when the 1904 system is %s', async (date1904, serial) => {
  const cells = [number(serial, 'm/d/yy'), number(serial + 0.375, 'd mmm yyyy h:mm'), number(0.375, 'h:mm')];
  for (const bookType of ['xlsx', 'xls']) {
    expect(await lines('a.xlsx', workbookOf(cells, { date1904, bookType }))).toEqual([
      '(S) 1: 2024-03-14 | 2024-03-14 09:00 | 9:00',
    ]);
  }
});

it('shows numbers as formatted, and gives back a stand that Excel took for one', async () => {
  const cells = [number(12500, '"£"#,##0.00'), number(0.61, '0%'), number(3e10, '0.00E+00'), number(8, '0 "days"')];
  expect(await lines('a.xlsx', workbookOf(cells))).toEqual(['(S) 1: £12,500.00 | 61% | 3E10 | 8 days']);
});

it('adds no digits of its own to an ID that is longer than Excel keeps', async () => {
  expect(await lines('a.xlsx', workbookOf([1.23456789012345e18]))).toEqual(['(S) 1: 1234567890123450000']);
});

it('spells out the entities of a list from a website', async () => {
  expect(await lines('a.xlsx', workbookOf(['B&uuml;hler']))).toEqual(['(S) 1: Bühler']);
});

it.each(['xlsb', 'xlml', 'html'])('reads %s that is named .xls', async (bookType) => {
  const book = utils.book_new(
    utils.aoa_to_sheet([
      ['Company', 'Stand'],
      ['Tansy', '0412'],
    ]),
    'S',
  );
  expect((await lines('a.xls', write(book, { type: 'buffer', bookType }))).at(-1)).toMatch(/Tansy \| 0412$/);
});

it('says that a formula has no result, and invents none', async () => {
  const bytes = await edited(workbookOf(['Fee', 1]), {
    'xl/worksheets/sheet1.xml': (xml) => xml.replace('<v>1</v>', '<f>2*3</f>'),
  });
  expect(await lines('a.xlsx', bytes)).toEqual(['(S) 1: Fee']);
  expect((await read('a.xlsx', bytes)).gaps).toEqual([{ reason: expect.stringContaining('no saved results') }]);
});

it('refuses an ODS row that is repeated without end', async () => {
  const bytes = await edited(saved('bookings.ods'), {
    'content.xml': (xml) => xml.replace('<table:table-row ', '$&table:number-rows-repeated="2000000000" '),
  });
  expect(await failure('a.ods', bytes)).toMatchObject({ cause: 'limit' });
});
