import { describe, expect, it } from 'vitest';
import { cutDocument } from '../../passages/cut.ts';
import { AbsentCodes } from './absent-codes.ts';
import { CasePool, EVERY_CASE } from './cases.ts';
import { holds, prints } from './holds.ts';
import { queriesFor } from './spellings.ts';

describe('judging a hit', () => {
  it('takes any spelling of a code, and no neighbour of it', () => {
    for (const text of ['on 4c12.', '4-C-12', '4 C 12', '4.C12']) expect(prints(text, '4C12')).toBe(true);
    for (const text of ['4C13', '14C12', '4C120', '4C12A']) expect(prints(text, '4C12')).toBe(false);
    expect(prints('E11', 'E1-1')).toBe(false);
  });

  it('takes neither a fee for a stand nor a longer name for a company', () => {
    const rows = [
      ['Company', 'Stand', 'Fee'],
      ['Acme Ltd', '744', '900'],
      ['Acme Holdings Ltd', '745', '744'],
      ['ACME Limited', '746', '800'],
    ];
    const { passages, facts } = cutDocument('list.csv', [
      { kind: 'table', rows: rows.map((cells) => ({ cells })), place: {} },
    ]);
    const pool = new CasePool();
    for (const passage of passages) pool.add(passage, [], { paths: ['list.csv'], facts });
    const prose = ['Acme signed.', 'Acme Holdings signed for 744.'].map((text) => ({ text, place: {} }));
    const holders = (printed: string) => {
      const drawn = pool.draw(EVERY_CASE).find((each) => each.printed === printed)!;
      return [...passages, ...prose].map((passage) => holds(drawn, passage, [], pool));
    };
    expect(holders('744')).toEqual([true, false, false, false, true]);
    expect(holders('Acme Ltd')).toEqual([true, false, true, true, false]);
  });
});

describe('making queries', () => {
  it('respells each kind as people type it', () => {
    expect(queriesFor({ kind: 'stand', printed: '4.C12', prime: true })).toEqual(['4.C12', '4c12', '4-C-12', '4 C 12']);
    expect(queriesFor({ kind: 'stand', printed: '0412', prime: true })).toEqual(['stand 0412']);
    expect(queriesFor({ kind: 'reference', printed: 'PO/24/118', prime: true })).toContain('po24-118');
    expect(queriesFor({ kind: 'company', printed: 'Bühler AG', prime: true })).toEqual([
      'Bühler AG',
      'buhler ag',
      'buhler',
      'buehler',
    ]);
  });

  it('makes up the nearest code that the text prints in no spelling', () => {
    const absent = new AbsentCodes();
    absent.add('Stands 4C12, 4-c-13 and 4 C 014; SPN-0054; a fee of 745.');
    expect(['4C12', 'SPN-0054', '744', 'ABC'].map((code) => absent.after(code))).toEqual([
      '4C15',
      'SPN-0055',
      '746',
      undefined,
    ]);
  });
});
