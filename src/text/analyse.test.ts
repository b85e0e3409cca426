import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse, analyserFor, phraseOf } from './analyse.ts';
import { codeKey } from './code-key.ts';
import { CONTEXTS } from './contexts.ts';
import { FORMATS, formatOf } from './formats.ts';

const terms = (text: string) => analyse(text).map(({ term }) => term);
const seeded = { seed: 1, numRuns: 300 };

describe('stands', () => {
  it.each(['4C12', '4c12', '4-C-12', '4 C 12', '4.C12', '4\u2011C\u201112', '4–C–12', '4\u00a0C\u00a012', '４Ｃ１２'])(
    'reads %s as one stand',
    (spelling) => {
      expect(phraseOf(spelling)).toBe('#4C12');
    },
  );

  it.each(['4C12A', '4C120', '4C13', '14C12', '4C12-A'])('keeps %s apart from 4C12', (other) => {
    expect(terms(other)).not.toContain('#4C12');
  });

  it('keeps the gap between two numbers, and never reads a code as an exponent', () => {
    expect(['E1-1', 'E11', '9.1', '91', '3E10'].map(phraseOf)).toEqual(['#E1.1', '#E11', '#9.1', '91', '#3E10']);
  });

  it('finds both of two stands written together, but no stand in the half of one', () => {
    expect(terms('5D02/5D04')).toEqual(expect.arrayContaining(['#5D02', '#5D04']));
    expect(terms('S3-G32')).not.toContain('#G32');
  });

  it('joins nothing across cells or lines', () => {
    expect(terms('4\tC\t12 4\nC\n12')).not.toContain('#4C12');
  });
});

describe('words and numbers', () => {
  it.each([
    ['Rebooking', 'rebooks'],
    ['Château', 'chateau'],
    ['ﬁrst', 'first'],
    ['Straße', 'strasse'],
    ['S.A.', 'sa'],
    ["Acme's", 'acme'],
    ['cancel\u00adlation', 'cancellation'],
    ['£12,500.00', '12500'],
    ['12.500,00 €', '12500'],
    ["12'500", '12500'],
  ])('reads %s as %s', (a, b) => {
    expect(phraseOf(a)).toBe(phraseOf(b));
  });

  it('gives an umlaut both of its keyboard spellings', () => {
    expect(terms('Bühler')).toEqual([phraseOf('Buhler'), phraseOf('Buehler')]);
  });

  it('keeps a code whole and its pieces as parts', () => {
    expect(terms('ORD-99413')).toEqual(['#ORD99413', 'ord', '~99413']);
    expect(terms('p53-mediated')).toContain('#P53');
  });

  it('pairs the characters of a script without spaces', () => {
    expect(terms('深圳华光')).toEqual(expect.arrayContaining(['华', '华光']));
  });
});

describe.each(CONTEXTS)('the context "$name"', ({ pattern, examples, counterExamples }) => {
  it.each(Object.entries(examples))('reads %s', (text, term) => expect(terms(text)).toContain(term));
  it.each(counterExamples)('leaves %s', (text) => expect(text.match(pattern)).toBeNull());
});

describe.each(FORMATS)('the format "$name"', (format) => {
  it.each(format.examples)('takes %s', (code) => expect(formatOf(code)).toBe(format));
  it.each(format.counterExamples)('leaves %s', (code) => expect(formatOf(code)).toBeUndefined());
});

describe('on any input', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc
      .array(fc.constantFrom(..."4C1 2-./,_&'\n\tüß华é§", 'stand ', 'Hall ', ' Ltd', '000'))
      .map((pieces) => pieces.join('')),
  );

  it('gives terms whose offsets lie in the text, with the positional ones in order', () => {
    fc.assert(
      fc.property(text, (input) => {
        let reached = 0;
        for (const { term, start, end, extra } of analyse(input)) {
          expect(term).not.toBe('');
          expect(0 <= start && start < end && end <= input.length).toBe(true);
          if (extra) continue;
          expect(start).toBeGreaterThanOrEqual(reached);
          reached = end;
        }
      }),
      seeded,
    );
  });

  it('finds the same tokens of some terms when it looks for those alone', () => {
    const prose = fc.array(
      fc.oneof(text, fc.mixedCase(fc.lorem()), fc.constantFrom('Dying', 'Ölwerk', 'co-exhibitor')),
    );
    fc.assert(
      fc.property(prose, fc.nat(), (pieces, pick) => {
        const all = analyse(pieces.join(' '));
        const term = all[pick % all.length]?.term ?? '';
        const own = (tokens) => tokens.filter((token) => token.term === term && !token.extra);
        expect(own(analyserFor([term])(pieces.join(' ')))).toEqual(own(all));
      }),
      seeded,
    );
  });

  it('reads a stand the same whatever its case and separators', () => {
    const gap = fc.constantFrom('', '-', '.', '–', '/');
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 20 }),
        gap,
        fc.constantFrom(...'abCDe'),
        gap,
        fc.integer({ min: 1, max: 999 }),
        (hall, a, aisle, b, number) => {
          expect(terms(`on ${hall}${a}${aisle}${b}${number}.`)).toContain(`#${codeKey(`${hall}${aisle}${number}`)}`);
        },
      ),
      seeded,
    );
  });

  it.each(['a', '1', 'A ', '1 ', 'a-', '1,000', 'stand ', '华'])('copes with a very long run of "%s"', (piece) => {
    expect(analyse(piece.repeat(20_000)).length).toBeGreaterThan(0);
  });
});
