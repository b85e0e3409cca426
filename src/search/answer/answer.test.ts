import { beforeAll, describe, expect, it, vi } from 'vitest';
import { search } from '../search.ts';
import { ARCHIVE } from '../testing/archive.ts';
import { corpusOf } from '../testing/corpus.ts';

let corpus;
beforeAll(async () => {
  corpus = await corpusOf(ARCHIVE);
});

const ask = async (query, within = corpus) => (await search(within, { query })).answer;
const occupants = (answer) =>
  answer.occupancies.map(({ year, hall, bookings }) => [year, hall, ...bookings.map(({ company }) => company)]);
const labels = (offers) => offers.map(({ label }) => label);

describe('a stand', () => {
  it.each([
    'who was on stand 4C12 in 2024',
    'booth 4 c 12 2024',
    '4.c12 Glassworld 2024',
    'stand:4-C-12 year:2024',
    'hall 4 stand C12 2024',
    'Who was on 4–C–12 in 2024?',
  ])('names every sharer and nobody else for "%s"', async (query) => {
    expect(occupants(await ask(query))).toEqual([[2024, '4', 'ACME Limited', 'Pike Kilns']]);
  });

  it('cites the row, and says how the question was read', async () => {
    const { answer, chips, best } = await search(corpus, { query: 'who was on stand 4C12 in 2024' });
    expect(answer).toMatchObject({
      occupancies: [{ show: 'Glassworld', bookings: [{ source: { place: { row: 2 } } }, {}] }],
    });
    expect(chips).toEqual([
      { kind: 'stand', label: '4C12', without: 'who was on in 2024' },
      { kind: 'year', label: '2024', hides: 1, without: 'who was on stand 4C12' },
    ]);
    expect(best[0].row?.company?.text).toBe('ACME Limited');
  });

  it('has one line for each edition, newest first', async () => {
    expect(occupants(await ask('4c12')).map(([year, , company]) => [year, company])).toEqual([
      [2024, 'ACME Limited'],
      [2023, 'Müller GmbH'],
    ]);
  });

  it('says that nobody was there, and offers near codes and other editions', async () => {
    const { answer, best } = await search(corpus, { query: 'who was on 4C21 in 2024' });
    expect(answer).toMatchObject({
      kind: 'none',
      message: 'No stand 4C21 in the 2024 files',
      near: [{ label: '4C12', query: 'who was on 4C12 in 2024' }],
    });
    expect(occupants(await ask(answer.elsewhere[0].query))).toEqual([[2023, '4', 'Tern Optics']]);
    expect(best.every(({ weak }) => weak)).toBe(true);
  });

  it.each([
    'stand 4 C 12 B',
    'stand 4C1',
    'stand 30000000000',
    '4D11 2024',
    '4C12 in 2019',
    'who was on 4C12 at Drupa',
    'hall 5 stand 4C12',
  ])('has no answer for "%s"', async (query) => {
    expect((await ask(query)).kind).toBe('none');
  });

  it('does not seem free in an edition that has no files', async () => {
    expect((await ask('is 4C12 free in 2026')).message).toBe('No file in the library is known to be of 2026');
  });

  it('counts "last year" from today', async () => {
    vi.useFakeTimers({ now: new Date(2024, 5, 1), toFake: ['Date'] });
    const answer = await ask('4C12 last year').finally(() => vi.useRealTimers());
    expect(occupants(answer)).toEqual([[2023, '4', 'Müller GmbH']]);
  });

  it('lists all 68 sharers', async () => {
    const rows = Array.from({ length: 68 }, (_, i) => `Winery ${i},A1.010`);
    const answer = await ask('stand A1 010', await corpusOf({ 'list.csv': ['Company,Stand', ...rows].join('\n') }));
    expect(answer.occupancies[0].bookings).toHaveLength(68);
  });

  it('takes a room’s name before its stand for neither a show nor a year', async () => {
    const rooms = await corpusOf({
      'list.csv': 'Company,Stand\nTern Ltd,Verdi 2002\nWren Ltd,Verdi 2001A\nLark Ltd,Puccini 2002',
    });
    expect(occupants(await ask('Verdi 2002', rooms)).map((line) => line[2])).toEqual(['Tern Ltd']);
    expect(occupants(await ask('verdi 2001 A', rooms)).map((line) => line[2])).toEqual(['Wren Ltd']);
  });

  it('keeps halls apart where codes repeat', async () => {
    const halls = await corpusOf({
      'list.csv': 'Company,Hall,Stand\nTern,9.1,F60\nPike,91,F60\nWren,10.0,F60\nLark,North 3,F60',
    });
    expect(occupants(await ask('F60', halls))).toHaveLength(4);
    for (const [hall, company] of [
      ['9.1', 'Tern'],
      ['10', 'Wren'],
      ['north 3', 'Lark'],
    ]) {
      expect(occupants(await ask(`hall ${hall} stand f60`, halls)).map((line) => line[2])).toEqual([company]);
    }
    expect((await ask('hall 9 stand F60', halls)).kind).toBe('none');
  });

  it.each([false, true])(
    'learns a bare number from a list, and tells it from a fee (list first: %s)',
    async (listFirst) => {
      const files = Object.entries({
        'note.txt': 'Booth 744 needs power.',
        'fees.txt': 'The fee was 744 last time.',
        'list.csv': 'Company,Booth\nTern,744',
      });
      const { answer, best } = await search(
        await corpusOf(Object.fromEntries(listFirst ? files.toReversed() : files)),
        { query: '744' },
      );
      expect(occupants(answer)).toEqual([[undefined, undefined, 'Tern']]);
      expect(best.map(({ source, exact }) => [source.file, exact])).toEqual([
        ['list.csv', true],
        ['note.txt', true],
        ['fees.txt', false],
      ]);
    },
  );

  it('never takes the companies of two lists for sharers, and says a thing once', async () => {
    const lists = await corpusOf({
      'Glassworld March 2024 exhibitors.csv': 'Company,Stand\nTern,A10\nWren,A11\nWren,A11',
      'Glassworld October 2024 exhibitors.csv': 'Company,Stand\nPike,A10\nWren Ltd,A11',
    });
    expect(occupants(await ask('A10', lists)).map((line) => line.slice(2))).toEqual([['Tern'], ['Pike']]);
    expect(occupants(await ask('A11', lists)).map((line) => line.slice(2))).toEqual([['Wren']]);
  });

  it('says which stand each line is of', async () => {
    const { occupancies } = await ask('stands 4C13 and 4C21 in 2023');
    expect(occupancies.map(({ stand }) => stand)).toEqual(['4-C-13', '4-C-21']);
  });

  it('takes in a range when stands are asked for', async () => {
    const list = await corpusOf({ 'list.csv': 'Company,Stand\nTern,740\nPike,744\nWren,751' });
    expect((await ask('stands 740-750', list)).stand).toBe('740, 744');
    expect((await ask('stand 740-750', list)).kind).toBe('none');
  });

  it('quotes prose when no list has the stand', async () => {
    const answer = await ask('stand 2B14', await corpusOf({ 'note.txt': 'Tern took stand 2-B-14.' }));
    expect(answer).toMatchObject({
      kind: 'stand',
      occupancies: [],
      mentions: [{ snippet: { text: 'Tern took stand 2-B-14.' } }],
    });
  });
});

describe('a company', () => {
  it.each(['muller', 'Mueller', 'MÜLLER GMBH'])(
    'has its history under "%s", with similar names only offered',
    async (query) => {
      const answer = await ask(query);
      expect(answer).toMatchObject({
        company: 'Müller GmbH',
        bookings: [{ stand: '4C13', size: '30', fee: '£9,900' }, { stand: '4-C-12' }],
      });
      expect(answer.documents.map(({ file }) => file)).toEqual(['Müller contract.md']);
      expect(labels(answer.similar)).toEqual(['Müller & Söhne KG']);
    },
  );

  it('is one company whatever its legal form, but not its holding company', async () => {
    const answer = await ask('acme');
    expect(answer.bookings.map(({ company }) => company)).toEqual(['ACME Limited', 'Acme Ltd']);
    expect(labels(answer.similar)).toEqual(['Acme Holdings Ltd']);
  });

  it('shows what it paid under the row’s own headings', async () => {
    const answer = await ask('what did Acme pay in 2024');
    expect(answer).toMatchObject({
      focus: 'cells',
      bookings: [{ cells: expect.arrayContaining([{ heading: 'Fee', value: '£12,500', role: 'fee' }]) }],
    });
  });

  it('links its stand to the floor plan of that edition only', async () => {
    const answer = await ask('who was next to Acme');
    expect(answer.focus).toBe('neighbours');
    expect(answer.bookings.map(({ plan }) => plan?.source.file)).toEqual(['Glassworld 2024 floor plan.txt', undefined]);
  });

  it('is known by the start of its name when no other starts so', async () => {
    expect((await ask('pike')).company).toBe('Pike Kilns');
  });

  it('is not called absent from an edition whose text names it', async () => {
    const named = await corpusOf({ ...ARCHIVE, 'Glassworld 2023 sponsors.txt': 'Thanks to Pike for the lanyards.' });
    const { answer, best } = await search(named, { query: 'pike 2023' });
    expect([answer, best[0].source.file]).toEqual([undefined, 'Glassworld 2023 sponsors.txt']);
  });

  it.each([
    'acme stand number',
    'where was acme last time',
    'has acme ever booked',
    'acme 2023 vs 2024',
    'which shows has acme done',
  ])('has its card for "%s"', async (query) => expect((await ask(query)).bookings).toHaveLength(2));

  it('keeps to the hall that was asked about, if it is there', async () => {
    const halls = await corpusOf({ 'list.csv': 'Company,Stand\nTern,4C12\nTern,5C12\nPike,6C12' });
    expect((await ask('is tern in hall 5', halls)).bookings.map(({ stand }) => stand)).toEqual(['5C12']);
    expect((await ask('is tern in hall 6', halls)).bookings).toHaveLength(2);
  });

  it('is offered the names that hold its own', async () => {
    const names = await corpusOf({ 'list.csv': 'Company,Stand\nTern,A10\nOtto Tern GmbH,A11\nLantern Ltd,A12' });
    expect(labels((await ask('tern', names)).similar)).toEqual(['Otto Tern GmbH']);
  });

  it('is known by the start of its name beside its own offshoots', async () => {
    const names = await corpusOf({ 'list.csv': 'Company,Stand\nTern Optics,A10\nTern Optics Asia,A11' });
    expect(await ask('tern', names)).toMatchObject({ company: 'Tern Optics', bookings: [{ stand: 'A10' }] });
  });

  it('shows a booking that fell through as such', async () => {
    const list = await corpusOf({ 'list.csv': 'Company,Stand,Booking status\nTern,A10,Withdrawn' });
    expect((await ask('tern', list)).bookings[0].stand).toBe('A10 (Withdrawn)');
  });

  it('is said to be absent only when asked whether it exhibited', async () => {
    expect((await ask('did Zorblat exhibit in 2024')).message).toBe('No record of Zorblat in the 2024 files');
    for (const query of ['is exhibiting worthwhile', 'Zorblat', 'did Northgate exhibit'])
      expect((await ask(query))?.kind).not.toBe('none');
  });

  it('is not found in an ordinary word', async () => {
    const words = await corpusOf({ ...ARCHIVE, 'more.csv': 'Company,Stand\nMove Ltd,1A10' });
    expect(await ask('can we move them', words)).toBeUndefined();
  });
});

describe('a clause or reference', () => {
  it.each(['Acme clause 7.2', 'SPN-0054 §7.2', 'clause 7.2 of the acme contract'])(
    'gives that clause of that contract for "%s"',
    async (query) => {
      const { answer, best } = await search(corpus, { query });
      expect(answer.quotes.map(({ snippet }) => snippet.text)).toEqual([
        expect.stringMatching(/^7\.2 On cancellation .* 35%/),
      ]);
      expect(best[0].snippet.text).toContain('35%');
    },
  );

  it('does not answer from the template when the company has no contract', async () => {
    expect(await ask('Pike Kilns clause 7.2')).toMatchObject({ kind: 'none' });
  });

  it('does not answer from the contract of a company that it shares with', async () => {
    const shared = await corpusOf({
      ...ARCHIVE,
      'Tern contract.md': '# Contract\n\nTern Optics shares with Pike Kilns Ltd.\n\n7.2 Tern forfeits all.',
    });
    expect((await ask('Pike Kilns clause 7.2', shared)).kind).toBe('none');
    expect((await ask('Tern Optics clause 7.2', shared)).kind).toBe('reference');
  });

  it('names the document, or says that there is none', async () => {
    expect((await ask('spn0055')).quotes.map(({ source }) => source.file)).toEqual(['Müller contract.md']);
    const absent = await ask('SPN-0056');
    expect([absent.message, labels(absent.near)]).toEqual(['No SPN-0056 in these files', ['SPN-0055', 'SPN-0054']]);
  });
});

describe('a list', () => {
  it('has a whole hall, in order of stand', async () => {
    const answer = await ask('hall 4 2024');
    expect(answer.bookings.map(({ stand }) => stand)).toEqual(['4C12', '4C12', '4C12A', '4C13', '4C120']);
  });

  it.each([
    'who was at Glassworld in 2024',
    'how many exhibitors at glassworld 2024',
    'Glassworld 2024 exhibitor list',
  ])('has a whole edition for "%s"', async (query) => {
    const { title, bookings } = await ask(query);
    expect([title, bookings.length]).toEqual(['Exhibitors, Glassworld, 2024', 7]);
  });

  it.each([
    'Glassworld 2024',
    'Glassworld price list',
    'happy exhibitors at Glassworld',
    'exhibitors at Glassworld 2019',
    'hall 4 2019',
  ])('is no answer to "%s"', async (query) => expect(await ask(query)).toBeUndefined());

  it('ends with those who have no stand yet', async () => {
    const list = await corpusOf({ 'Glassworld 2024 exhibitors.csv': 'Company,Stand\nTern,TBC\nPike,A10' });
    expect((await ask('glassworld exhibitors', list)).bookings.map(({ company }) => company)).toEqual(['Pike', 'Tern']);
  });

  it('has those who share with a company, in that edition only', async () => {
    for (const query of ['who shares with acme', 'who else is on acme’s stand'])
      expect(await ask(query)).toMatchObject({ bookings: [{ company: 'Pike Kilns' }] });
    expect((await ask('who shared with acme in 2023')).message).toMatch(/^No company shares a stand with Acme Ltd/);
  });
});
