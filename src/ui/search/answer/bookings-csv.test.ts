import { expect, test } from 'vitest';
import type { Booking } from '../../../search/types.ts';
import { bookingsCsv } from './bookings-csv.ts';

function booking(...cells: [string, string][]): Booking {
  const source = { document: 'd', ordinal: 0, file: 'a.csv', paths: ['a.csv'], place: {}, type: 'other' as const };
  return { cells: cells.map(([heading, value]) => ({ heading, value })), source };
}

const lines = async (...bookings: Booking[]) => (await bookingsCsv(bookings).text()).split('\r\n');

test('rows from files with different columns keep every cell', async () => {
  expect(await lines(booking(['Name', 'Aster'], ['Tel', '1'], ['Tel', '2']), booking(['Firma', 'Birke']))).toEqual([
    'Name,Tel,Tel 2,Firma,Source show,Source year,Source',
    'Aster,1,2,,,,a.csv',
    ',,,Birke,,,a.csv',
  ]);
});

test.each(['=1+1', '+44 20', '-2+3', '@SUM(A1)', '=A1\n+A2'])('%j is exported as text', async (cell) => {
  const [, row] = await lines(booking(['Name', cell]));
  expect(row).toBe(`"'${cell}",,,a.csv`);
});
