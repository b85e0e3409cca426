import { utils, write } from '@e965/xlsx';
import Papa from 'papaparse';
import { hallOf, pounds, spellStand, type Edition } from './editions.ts';

/** As a sales system exports it: one header row, and amounts as text. */
export function listAsCsv({ bookings, year }: Edition): Uint8Array {
  const fields = ['Company', 'Hall', 'Stand', 'Size (sqm)', 'Fee', 'Order ref', 'SIC code', 'Products'];
  const data = bookings.map(({ company, stand, size, fee, order, sic, products }) => [
    company,
    hallOf(stand),
    spellStand(stand, year),
    size || 'Sharer',
    pounds(fee),
    order,
    sic,
    products,
  ]);
  return new TextEncoder().encode(`${Papa.unparse({ fields, data }, { newline: '\n' })}\n`);
}

/** As a person keeps it: a title above the header, other headings, and amounts as formatted numbers. */
export function listAsXlsx({ bookings, show, year }: Edition): Uint8Array {
  const sheet = utils.aoa_to_sheet([
    [`${show} ${year} exhibitor list`],
    [],
    ['Stand no.', 'Hall', 'Exhibitor', 'Products', 'Area (sqm)', 'Stand fee', 'Order', 'SIC'],
    ...bookings.map(({ company, stand, size, fee, order, sic, products }) => [
      spellStand(stand, year),
      Number(hallOf(stand)),
      company,
      products,
      size || 'Sharer',
      { t: 'n', v: fee, z: '"£"#,##0' },
      order,
      sic,
    ]),
  ]);
  sheet['!cols'] = [10, 6, 30, 34, 11, 11, 12, 8].map((wch) => ({ wch }));
  const book = utils.book_new();
  utils.book_append_sheet(book, sheet, 'Exhibitors');
  return new Uint8Array(write(book, { type: 'array', bookType: 'xlsx', compression: true }) as ArrayBuffer);
}
