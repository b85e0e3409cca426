import { expect, it } from 'vitest';
import { parseSynonyms, printSynonyms } from './synonym-file.ts';

const groups = [
  { terms: ['stand', 'Booth'], by: 'Ines', on: '2026-03-01', why: 'American shows' },
  { terms: ['net square feet', 'NSF'], by: 'Tom', on: '2026-02-01', why: '' },
];

it('prints the same file whatever the order of groups and terms', () => {
  const shuffled = groups.toReversed().map((group) => ({ ...group, terms: group.terms.toReversed() }));
  expect(printSynonyms(shuffled)).toBe(printSynonyms(groups));
});

it('reads back what it prints, also as Windows saves it', () => {
  const read = parseSynonyms(`\ufeff${printSynonyms(groups).replaceAll('\n', '\r\n')}`);
  expect(read).toEqual({ groups: [{ ...groups[0], terms: ['Booth', 'stand'] }, groups[1]] });
});

it('takes bare lists, and names the line that has a single term', () => {
  expect(parseSynonyms('a; b')).toEqual({ groups: [{ terms: ['a', 'b'], by: '', on: '', why: '' }] });
  expect(parseSynonyms('a, b\n\nalone')).toEqual({ error: expect.stringContaining('Line 3') });
});
