import { expect, it } from 'vitest';
import { hallKey } from '../text/hall-key.ts';
import { readStandColumn } from './stands.ts';

const column = (cells: string[], halls: string[] = []) =>
  readStandColumn(cells, halls).map((stands) =>
    stands.map(({ key, hall }) => (hall ? `${hallKey(hall)}/${key}` : key)),
  );

it.each([
  ['4 C 12', '4C12'],
  ['S3-G32', 'S3G32'],
  ['A1.010', 'A1.010'],
  ['5.B29', '5B29'],
  ['19B-30', '19B30'],
  ['20D- 106', '20D106'],
  ['2I10MR', '2I10MR'],
  ['A18/5', 'A18.5'],
  ['0412', '0412'],
  ['744.0', '744'],
  ['3E10', '3E10'],
  ['F 60', 'F60'],
  ['Booth #744', '744'],
  ['Hall 17, Stand F60', '17/F60'],
  ['Hall: Hall 2 Stand: D2-43', '2/D2.43'],
  ['Hall: East Hall 3 Stand: Z3-C47', 'EAST3/Z3C47'],
  ['19B-30, Hall 19', '19/19B30'],
  ['Hall 002/D10', '2/D10'],
  ['Hall 8A / P35', '8A/P35'],
  ['Halle 9.1 | Stand C 12', '9.1/C12'],
  ['Hall 26, Stand E98, (26)', '26/E98'],
])('reads %s as one stand', (cell, stand) => {
  expect(column([cell])).toEqual([[stand]]);
});

it.each([
  ['53423; 54123', ['53423', '54123']],
  ['5D02/5D04', ['5D02', '5D04']],
  ['8C01 - 8D02', ['8C01', '8D02']],
  ['M031 L030', ['M031', 'L030']],
  ['E052aF051a', ['E052A', 'F051A']],
  ['F118-G117', ['F118', 'G117']],
  ['1D-10 and 1D-20', ['1D10', '1D20']],
  ['7A-10 to 7A-12', ['7A10', '7A11', '7A12']],
  ['Hall 2 A10, Hall 3 B20', ['2/A10', '3/B20']],
  ['3B-30,4A-1, Hall 3,Hall 4', ['3/3B30', '4/4A1']],
])('reads several stands in %s', (cell, stands) => {
  expect(column([cell])[0]).toEqual(expect.arrayContaining(stands));
});

it.each(['TBC', 'TBC, Hall 1', 'Digital Only', 'n/a', ''])('finds no stand in "%s"', (cell) => {
  expect(column([cell])).toEqual([[]]);
});

it('lets the rest of the column tell a range from one stand', () => {
  expect(column(['M12-14', 'M16', 'N2'])[0]).toEqual(expect.arrayContaining(['M12', 'M13', 'M14']));
  expect(column(['M12-14', 'M12-3', 'D2-43'])[0]).toEqual(['M12.14']);
});

it('leaves out of a range a stand that another company has', () => {
  expect(column(['M12-14', 'M13', 'N2'])[0]).not.toContain('M13');
});

it('pairs a column of halls with the stands', () => {
  expect(column(['A1 | B2', 'C3'], ['Hall 5.2 | Hall 8.1', 'North 3'])).toEqual([['5.2/A1', '8.1/B2'], ['NORTH3/C3']]);
});

it('tells halls apart that differ, and no others', () => {
  expect(['9.1', '91', '1.9', '9', '10.0', 'Hall 010'].map(hallKey)).toEqual(['9.1', '91', '1.9', '9', '10', '10']);
});
