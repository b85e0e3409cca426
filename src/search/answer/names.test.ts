import { describe, expect, it } from 'vitest';
import { search } from '../search.ts';
import { corpusOf } from '../testing/corpus.ts';

const corpus = await corpusOf({
  'Glassworld Expo 2024 exhibitors.csv': [
    'Company,Trading as,Hall,Stand',
    'National Bureau of Glazing (NBG),,4,A10',
    'Tern Kilns (UK),,4,A11',
    'SARL Verrerie Brune,,4,A12',
    'Größl & Töchter GmbH,,4,A13',
    'Pike Holdings Ltd,Clearview,4,A14',
    'Time,,4,A15',
    'Wren Ltd,,4,24',
    'Design,,4,A16',
  ].join('\n'),
  'Salon Vitrea 2024 exposants.csv': 'Exposant,Stand\nLark,A10',
  'Glassworld Expo 2024 manual.md': 'Send us your stand design.',
  'contract 0017.md': '# Contract\n\nWren Ltd shall pay on time.\n\n7.2 Wren may leave without penalty.',
});

const ask = async (query: string) => (await search(corpus, { query })).answer;

describe('a company', () => {
  it.each([
    ['nbg', 'A10'],
    ['national bureau of glazing', 'A10'],
    ['verrerie brune', 'A12'],
    ['groessl', 'A13'],
    ['what did Größl pay', 'A13'],
    ['grossl und tochter', 'A13'],
    ['clearview', 'A14'],
    ['wren glassworld', '24'],
    ['find design', 'A16'],
    ['stand wren', '24'],
  ])('is found by "%s"', async (query, stand) => {
    expect(await ask(query)).toMatchObject({ kind: 'company', bookings: [{ stand }] });
  });

  it('is not named by a country in brackets', async () => expect(await ask('uk')).toBeUndefined());

  it('does not own another’s contract that uses its name as a word', async () => {
    expect(await ask('company:Time')).toMatchObject({ kind: 'company', documents: [] });
    const shown = await search(corpus, { query: 'company:Time penalty', customerView: true });
    expect(JSON.stringify(shown)).not.toContain('may leave');
  });
});

it('knows a show without the "Salon" of its name', async () => {
  expect(await ask('A10 vitrea')).toMatchObject({ occupancies: [{ bookings: [{ company: 'Lark' }] }] });
});

it('says when a question was after a stand’s neighbours', async () => {
  expect(await ask('who was next to A11')).toMatchObject({ kind: 'stand', focus: 'neighbours' });
});

describe('a question in the words of a look-up', () => {
  it.each([
    'is smoking allowed while exhibiting',
    'how much does it cost to exhibit in 2024',
    'can exhibitors share a stand at Glassworld',
    'how big is hall 4',
    'is the stand 24 hours guarded',
    'booth 50% deposit',
    'stand design',
  ])('gets no card for "%s"', async (query) => expect(await ask(query)).toBeUndefined());

  it.each(['how many exhibitors at Glassworld', 'what companies exhibit at Glassworld', 'hall 4 fees'])(
    'still gets the list for "%s"',
    async (query) => expect((await ask(query))?.kind).toBe('list'),
  );
});
