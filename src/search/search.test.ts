import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { previewFormat } from './preview-format.ts';
import { search } from './search.ts';
import { ARCHIVE } from './testing/archive.ts';
import { corpusOf, marksOf } from './testing/corpus.ts';

const ask = async (files, query, settings?) => search(await corpusOf(files, { settings }), { query });
const filesOf = (hits) => hits.map(({ source }) => source.file);

describe('identifiers', () => {
  it.each(['SPN-0054', 'spn0054', '"SPN-0054"', 'SPN 0054', 'ref:spn-0054'])(
    'finds the first of two contracts by %s',
    async (query) => {
      const { best, chips } = await ask(ARCHIVE, query);
      expect(filesOf(best.filter(({ exact }) => exact))).toEqual(['Acme contract.md']);
      expect(chips.map(({ kind }) => kind)).toEqual(['reference']);
    },
  );

  it('takes the same code in another hall for no exact match', async () => {
    const list = { 'list.csv': 'Company,Hall,Stand\nTern Ltd,17,A21\nWren Ltd,13,A21\nLark Ltd,13,A22' };
    const { best } = await ask(list, 'hall 17 stand A21');
    expect(best.filter(({ exact }) => exact).map(({ row }) => row.company.text)).toEqual(['Tern Ltd']);
  });

  const codes = {
    'a.txt': 'Order PO/24/118, ORD-99413, patch CVE-2024-3094 in _build_dish_filters.',
    'b.txt': 'Order ORD-99414 to build dish filters in 2024.',
  };

  it.each(['PO/24/118', 'ORD-99413', 'CVE-2024-3094', '_build_dish_filters'])(
    'finds and highlights %s whole',
    async (code) => {
      for (const query of [code, code.toLowerCase().replace(/[/-]/g, '')])
        expect(marksOf((await ask(codes, query)).best[0])).toEqual([`identifier:${code}`]);
    },
  );

  it('finds a code by a part, marked as partial', async () => {
    expect(marksOf((await ask(codes, '99413')).best[0])).toEqual(['partial:99413']);
  });

  it.each(['SIC 28410', 'SIC code for machine tool buyers', 'NAICS 333517'])(
    'finds an industry code by "%s"',
    async (query) => {
      const files = {
        'a.txt': 'Machine tool buyers fall under SIC 28410 and NAICS 333517.',
        'b.txt': 'Bakers fall under SIC 10710 and NAICS 311811.',
      };
      expect(filesOf((await ask(files, query)).best)[0]).toBe('a.txt');
    },
  );

  it('treats a code in a long question as just a rare term', async () => {
    const { chips } = await ask({ 'a.txt': 'p53 matters' }, 'does the loss of p53 speed up tumour growth in mice');
    expect(chips).toEqual([]);
  });

  it('knows a user’s own format, and previews what it matches', async () => {
    const files = {
      'a.txt': 'Crate lot 47 b is late.',
      'b.txt': 'The lot had 47 crates for hall b, a lot for lot 12 c.',
    };
    const pattern = 'lot \\d+ [a-z]';
    const { answer } = await ask(files, 'where is lot 47 b now', { formats: [{ name: 'Lot', pattern }] });
    expect(answer).toMatchObject({ kind: 'reference', quotes: [{ source: { file: 'a.txt' } }] });
    expect(await previewFormat(await corpusOf(files), pattern)).toEqual({
      complete: true,
      matches: [
        { text: 'lot 12 c', count: 1 },
        { text: 'lot 47 b', count: 1 },
      ],
    });
  });
});

describe('names and words', () => {
  const names = {
    'list.csv':
      'Company,Stand\nBühler AG,1A10\nChâteau Lumière S.A.,1A11\nH&M,1A12\nM Hall Ltd,1A13\n深圳华光电子有限公司,1A14',
  };

  it.each([
    ['Buhler', 'Bühler AG'],
    ['Buehler', 'Bühler AG'],
    ['chateau lumiere sa', 'Château Lumière S.A.'],
    ['h&m', 'H&M'],
    ['华光', '华光'],
  ])('finds %s and highlights its own spelling', async (query, printed) => {
    expect(marksOf((await ask(names, query)).best[0])).toEqual([`word:${printed}`]);
  });

  it('finds a file by its name, stray dash and all', async () => {
    const files = {
      'Acme - Gold Sponsor.txt': 'Thank you for signing.',
      'Tiers.txt': 'A gold sponsor such as Acme gets a banner.',
    };
    expect(filesOf((await ask(files, 'Acme - Gold Sponsor')).best)).toEqual(['Acme - Gold Sponsor.txt', 'Tiers.txt']);
  });

  it('ranks a person’s name above its words apart', async () => {
    const files = {
      'a.txt': 'Ask Rose Field about the catering order for the opening night.',
      'b.txt': 'Ask about the rose in the field.',
    };
    expect(filesOf((await ask(files, 'what did Rose Field ask')).best)[0]).toBe('a.txt');
  });

  it.each(['£12,500.00', '12.500,00 €', '12 500 €'])('finds %s by 12500', async (amount) => {
    expect((await ask({ 'a.txt': `It cost ${amount} in all.` }, '12500')).best).toHaveLength(1);
  });

  it.each(['relocaton', 'relocatoin', 'relocattion'])('corrects a slip in an ending: %s', async (typed) => {
    const { corrections } = await ask({ 'terms.txt': 'Relocation is at our cost.' }, `${typed} cost`);
    expect(corrections).toEqual([{ typed, used: 'relocation' }]);
  });

  it('corrects a slip and says so, but never a word that the library has', async () => {
    const files = { 'a.txt': 'The Pavilion opens at nine.', 'b.txt': 'The trial was short. The trail was long.' };
    const slip = await ask(files, 'pavillion');
    expect([slip.corrections, marksOf(slip.best[0])]).toEqual([
      [{ typed: 'pavillion', used: 'pavilion' }],
      ['word:Pavilion'],
    ]);
    expect((await ask(files, 'trail')).corrections).toEqual([]);
  });

  it.each(['canc', 'cancellati'])('completes the last word from "%s"', async (query) => {
    expect(marksOf((await ask(ARCHIVE, query)).best[0])).toEqual(['word:cancellation']);
  });

  it('suggests companies, stands and shows', async () => {
    const suggested = async (query) => (await ask(ARCHIVE, query)).suggestions.map((it) => it.query);
    expect(await suggested('history of pi')).toEqual(['history of Pike Kilns']);
    expect(await suggested('stand 4c12')).toEqual(['stand 4C120', 'stand 4C12A']);
    for (const understood of ['hall 14', 'what did Acme pay']) expect(await suggested(understood)).toEqual([]);
    expect(await suggested('4C12 at glas')).toEqual(['4C12 at Glassworld']);
  });

  it('finds a synonym, shows it, and ranks the typed word higher even when that is the commoner', async () => {
    const { best, synonyms } = await ask(
      { 'a.txt': 'They will rebook.', 'b.txt': 'They will renew.', 'c.txt': 'We will renew.' },
      'renew',
    );
    expect(best.map(marksOf)).toEqual([['word:renew'], ['word:renew'], ['synonym:rebook']]);
    expect(synonyms).toEqual([{ typed: 'renew', used: ['rebook'] }]);
  });

  it('matches a synonym of several words only as a phrase', async () => {
    const { best } = await ask(
      { 'a.txt': 'We sold 900 net square feet.', 'b.txt': 'A square net at their feet.' },
      'NSF',
    );
    expect(best.map(marksOf)).toEqual([['synonym:net square feet']]);
  });

  it('shows a clause that many contracts share once, and looks past it', async () => {
    const copies = Array.from({ length: 150 }, (_, i) => [`contract ${i}.txt`, 'Wheelchair access is kept clear.']);
    const files = {
      ...Object.fromEntries(copies),
      'manual.txt': 'A wheelchair can be borrowed at the north door by anybody who asks.',
    };
    const { best } = await ask(files, 'wheelchair');
    expect(best.map(({ copies: others }) => others)).toEqual([149, 0]);
  });

  it('takes a dash in a company’s own name for no exclusion', async () => {
    const files = { 'list.csv': 'Company,Stand\nFood Export -North,1A10\nFood Trade South,1A11' };
    expect((await ask(files, 'food export -north')).answer).toMatchObject({ company: 'Food Export -North' });
    expect((await ask(files, 'food trade -south')).chips.map(({ kind }) => kind)).toContain('excluded');
  });

  it('drops the stop words of a German question, and finds other forms of its words', async () => {
    const { best } = await ask(
      { 'a.txt': 'Den Ausstellern hilft das Team.', 'b.txt': 'Wie ist das Wetter?' },
      'wie ist das mit dem Aussteller',
    );
    expect(best.map(marksOf)).toEqual([['word:Ausstellern']]);
  });

  it('looks for a topic in a company’s own contract first', async () => {
    expect((await ask(ARCHIVE, 'Müller cancellation')).best[0].snippet.text).toContain('50%');
  });
});

describe('filters and operators', () => {
  it('never takes a year that a text mentions for its edition', async () => {
    const { best } = await ask(ARCHIVE, 'report 2024');
    expect(new Set(filesOf(best))).toEqual(new Set(['Glassworld 2024 post-show report.md']));
  });

  it('keeps a file of unknown edition, lower down', async () => {
    const files = {
      'notes.txt': 'Parking was full.',
      'Fair 2023 report.txt': 'Parking was full.',
      'Fair 2024 report.txt': 'Parking was full all day long.',
    };
    const { best, chips, facets } = await ask(files, 'parking in 2024');
    expect(filesOf(best)).toEqual(['Fair 2024 report.txt', 'notes.txt']);
    expect(chips).toEqual([{ kind: 'year', label: '2024', hides: 1, without: 'parking' }]);
    expect(facets.year).toEqual([
      { label: '2024', count: 1, query: 'parking year:2024' },
      { label: '2023', count: 1, query: 'parking year:2023' },
    ]);
  });

  it('lets a row’s own year override its file’s', async () => {
    const { answer } = await ask(
      { 'Exhibitors 2025.csv': 'Year,Company,Stand\n2023,Tern,4C12\n2024,Pike,4C12' },
      '4C12 2023',
    );
    expect(answer).toMatchObject({ occupancies: [{ year: 2023, bookings: [{ company: 'Tern' }] }] });
  });

  it('filters by type only when a document is asked for', async () => {
    const kinds = async (query) => (await ask(ARCHIVE, query)).chips.map(({ kind }) => kind);
    expect(await kinds('find the contract')).toEqual(['type']);
    expect(await kinds('contract value')).toEqual([]);
    expect(await kinds('can we cancel the contract')).toEqual([]);
  });

  it.each(['file:acme', 'type:contract', 'show me the Glassworld map'])('finds files by "%s" alone', async (query) => {
    expect(filesOf((await ask(ARCHIVE, query)).best)[0]).toMatch(/map/.test(query) ? /floor plan/ : /contract/);
  });

  it('obeys quotations, exclusions and fields', async () => {
    const files = {
      'a.txt': 'The right of first refusal lapses.',
      'b.txt': 'A refusal came first, and a refusal came last.',
    };
    const strong = async (query) => filesOf((await ask(files, query)).best.filter(({ weak }) => !weak));
    expect(await strong('"first refusal"')).toEqual(['a.txt']);
    expect(await strong('refusal -lapses')).toEqual(['b.txt']);
    expect(await strong('refusal -"came last"')).toEqual(['a.txt']);
    expect(await strong('refusal file:b.txt')).toEqual(['b.txt']);
  });

  it('takes any input without an error', async () => {
    const corpus = await corpusOf(ARCHIVE);
    const piece = fc.constantFrom(
      ...'"-:(\\§#',
      ' ',
      ' ',
      'stand',
      'hall',
      'year:',
      'show:',
      'company:',
      'clause',
      '7.2',
      '4C12',
      'Acme',
      '2024',
      'at',
      'who',
      'on',
      '__proto__',
      'constructor',
    );
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(
          fc.string({ unit: 'binary' }),
          fc.array(piece).map((pieces) => pieces.join('')),
          fc.array(piece).map((pieces) => pieces.join(' ')),
        ),
        fc.boolean(),
        async (query, customerView) => {
          expect((await search(corpus, { query, customerView })).query).toBe(query);
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('customer view', () => {
  const turned = async (query) => search(await corpusOf(ARCHIVE), { query, customerView: true });

  it.each(['acme', '4C12', 'hall 4 2024', 'cancellation fee', 'Acme clause 7.2', 'SPN-0055', '4C13 2024'])(
    'shows no amount for "%s"',
    async (query) => {
      expect(JSON.stringify(await turned(query))).not.toMatch(/£\d/);
    },
  );

  it.each(['acme', 'who was on A11', 'threatened', 'arrears', 'sold for'])(
    'shows no note, rival or bare figure for "%s"',
    async (query) => {
      const corpus = await corpusOf({
        'list.csv':
          'Company,Stand,Agreed,Notes\nAcme Ltd,A10,11750,Pays late\nKestrel Robotics Ltd,A11,9100,Credit hold\nigus GmbH,A12,800,',
        'notes.txt': 'Acme threatened to leave.',
        'Fair 2024 report.md': 'Quillon, whom no list has, threatened to leave.',
        'Fair 2024 manual.md':
          '# One\n\nKestrel threatened to leave.\n\n# Two\n\nigus is in arrears.\n\n# Three\n\nGold sold for 18500, silver for 12k, of 3.5 million.',
      });
      const { best, answer } = await search(corpus, { query, customerView: true });
      const shown = JSON.stringify([answer, best.map(({ snippet, row }) => [snippet, row])]);
      expect(shown).not.toMatch(/11750|9100|late|hold|leave|arrears|18500|12k|3\.5/);
    },
  );

  it('shows a prospectus though its words start companies’ names', async () => {
    const corpus = await corpusOf({
      'list.csv': 'Company,Stand\nGold Leaf Ltd,A10\nGold Coast Foods,A11',
      'Fair 2024 prospectus.txt': 'Gold sponsors get a banner.',
    });
    expect((await search(corpus, { query: 'banner', customerView: true })).best[0].hidden).toBe(false);
  });

  it('shows the customer’s own contract, and withholds the others', async () => {
    const { best } = await turned('Acme cancellation');
    expect(best[0].snippet.text).toContain('£•••');
    expect(JSON.stringify(best)).not.toMatch(/50%|Söhne/);
    expect(best.some(({ hidden }) => hidden)).toBe(true);
  });
});
