import { describe, expect, it } from 'vitest';
import { search } from '../search.ts';
import { corpusOf } from '../testing/corpus.ts';

const LIST = 'Glassworld 2023 exhibitors.csv';

/** The companies on a stand, or "none". In a file, " / " ends a line. */
async function occupants(files: string | Record<string, string>, query: string) {
  const named = Object.entries(typeof files === 'string' ? { [LIST]: files } : files);
  const corpus = await corpusOf(Object.fromEntries(named.map(([name, text]) => [name, text.replaceAll(' / ', '\n')])));
  const { answer } = await search(corpus, { query });
  return answer?.kind === 'stand'
    ? answer.occupancies.flatMap(({ bookings }) => bookings.map(({ company }) => company)).join(' + ')
    : answer?.kind;
}

describe('the right column', () => {
  it.each([
    ['Company,Stand 2022,Stand 2023 / Tern,A10,B20 / Pike,B20,C30', 'stand B20 2023'],
    ['Company,Stand 2022,Stand 2023 / Tern,A10,B20 / Pike,B20,C30', 'stand A10 2022'],
    ['Company,Previous stand,New stand / Tern,A10,B20 / Pike,B20,C30', 'stand B20'],
    ['Company,Booth 1,Booth 2 / Tern,A10,B20 / Pike,C30,', 'stand B20'],
    ['Stand,Company,Stand,Company / A10,Pike,B20,Tern / A11,Wren,B21,Lark', 'stand B20'],
    ['Company,Booth ID,Booth Number / Tern,9912,B20', 'stand B20'],
    ['Name,Business Sector,Stand / Tern,Packaging,B20', 'stand B20'],
    ['Account Executive,Name,Stand / Jane Roe,Tern,B20', 'stand B20'],
    ['Sponsor,Company,Stand / Gold,Tern,B20', 'stand B20'],
    ['Company,Stand,Status / Tern,B20,Confirmed / Pike,B20,Cancelled', 'stand B20'],
    ['Company,Payment status,Status,Stand / Tern,Paid,Firm,B20 / Pike,Paid,Cancelled,B20', 'stand B20'],
    ['Company,Stage,Stand / Tern,Closed Won,B20 / Pike,Closed Lost,B20', 'stand B20'],
    ['Company,Stand / Tern,B20 / Pike,B20 - cancelled / Wren,CANCELLED (B20)', 'stand B20'],
    ['Company,Stand / Tern,B20 / Pike,moved from B20 to B22 / Wren,"C1, was B20" / Lark,B20 -> C2', 'stand B20'],
    ['Company,Stand / Tern,moved from B20 to B22', 'stand B22'],
    ['Company,Stand,m2 / Tern,201,36', 'stand 201'],
    ['Utställare;Monter / Tern;A04:21 / Pike;A04:23', 'A04:21'],
    ['Firma Adı;Salon;Stand No / Tern;2;201 / Pike;3;201', 'hall 2 stand 201'],
    ['Column1,Column2,Column3 / Tern,Hall 4,B20 / Pike,Hall 5,B20', 'hall 4 stand B20'],
    ['Company,Stand,Year / Tern,B20,1968 / Pike,B21,2005', 'stand B20 2023'],
  ])('%s answers "%s"', async (file, query) => expect(await occupants(file, query)).toBe('Tern'));
});

describe('the right hall', () => {
  it.each([
    [
      { 'Glassworld Hall 1.csv': 'Company,Stand / Pike,A10', 'Glassworld Hall 2.csv': 'Company,Stand / Tern,A10' },
      'hall 2 stand A10',
    ],
    ['Company,Stand / Hall 1, / Pike,A10 / Hall 2, / Tern,A10', 'hall2 stand A10'],
    [
      {
        'list.json':
          '[{"name":"Pike","booth":{"hall":"1","number":"A10"}},{"name":"Tern","booth":{"hall":"2","number":"A10"}}]',
      },
      'hall 2 stand A10',
    ],
    ['Company,Stand / Tern,4.1 C12 / Pike,5.1 C12', 'hall 4.1 stand C12'],
    ['Company,Stand / Tern,4.1 C12 / Pike,5.1 C12', 'stand 4.1 C12'],
    ['Company,Stand / Tern,8.0-D44', 'hall 8.0 stand D44'],
    ['Company,Stand / Tern,8.0-D44', 'stand 8.0-D44'],
    ['Company,Stand / Tern,B3.410', 'hall B3 stand 410'],
    ['Company,Hall,Stand / Tern,B3,410', 'stand B3.410'],
    ['Company,Hall,Aisle,No. / Tern,4,C,12 / Pike,4,D,12', '4C12'],
    ['Company,Hall,Row,Stand / Tern,4,C,12 / Pike,5,C,12', 'hall 4 stand C12'],
    ['Company,Aisle,Booth / Tern,400,412', 'booth 412'],
    ['Company,Hall,Level,Stand / Tern,4,1,C12 / Pike,4,2,C12', 'hall 4.1 stand C12'],
    ['Company,Hall,Level,Stand / Tern,4,1,C12 / Pike,5,2,C12', 'hall 4 stand C12'],
    ['Company,Pavilion,Hall,Stand / Tern,Wales,4,C12 / Pike,Peru,5,C12', 'hall 4 stand C12'],
    ['Company,Hall,Stand / Tern,4.2,B11 / Pike,5.2,B11', '4.2 B11'],
    ['Company,Hall,Stand / Tern,Lady Grey Hall 3,B11 / Pike,Hall 3,B11', 'grey hall 3 stand B11'],
    ['Company,Stand / Tern,H4-A12 / Pike,H5-A12', 'hall 4 stand A12'],
    ['Company,Stand / Tern,"Hall No. 4, Stall No. A12" / Pike,"Hall No. 5, Stall No. A12"', 'hall no. 4 stall A12'],
    ['Company,Stand / Tern,Hal 4 - A12 / Pike,Hal 5 - A12', 'hall 4 stand A12'],
    ['Company,Stand / Tern,"Annex, Halls A-D — 5234"', 'stand 5234'],
    ['Company,Stand / Tern,East 4 E4-021', 'stand E4-021'],
    ['Company,Stand / Tern,5a K 123', 'stand 5a K 123'],
    ['Company;Hall;Stand / Tern;4,1;C12 / Pike;4,2;C12', 'hall 4.1 stand C12'],
    ['Company;Hall;Stand / Tern;1,2;C12 / Pike;4;C12 / Wren;5;C12', 'hall 2 stand C12'],
    ['Company,Stand / Tern,B3.410', 'B3410'],
    ['Company,Hall,Stand / Tern,5 & 6,A10', 'hall 5 stand A10'],
  ])('%j answers "%s"', async (files, query) => expect(await occupants(files, query)).toBe('Tern'));
});

describe('shorthand and stray numbers', () => {
  const file = 'Company,Stand / Tern,B10 & 12 / Pike,G10 - 12 sqm / Wren,A10/12 / Lark,C20a/b / Rook,"Level 2, 215"';
  it.each([
    ['B12', 'Tern'],
    ['A12', 'Wren'],
    ['C20b', 'Lark'],
    ['215', 'Rook'],
    ['12', 'none'],
    ['2', 'none'],
    ['A11', 'none'],
  ])('stand %s is %s', async (stand, company) => {
    expect(await occupants(file, `stand ${stand}`)).toBe(company);
  });

  it.each(['1,203', '1.203', '1 203'])('reads stand 1203 where a spreadsheet wrote %s', async (printed) => {
    const formatted = `Company,Stand / Tern,"${printed}" / Pike,203`;
    expect([await occupants(formatted, 'stand 1203'), await occupants(formatted, 'stand 203')]).toEqual([
      'Tern',
      'Pike',
    ]);
  });

  it('reads wide letters and digits', async () => {
    expect(await occupants('Company,Stand / Tern,ＡＢ１２', 'stand AB12')).toBe('Tern');
  });

  it('takes a whole column for ranges when they never overlap', async () => {
    const column = (step) => Array.from({ length: 12 }, (_, i) => `Firm ${i},F${10 + i * step}-${11 + i * step}`);
    expect(await occupants(['Company,Stand', ...column(2)].join(' / '), 'stand F13')).toBe('Firm 1');
    expect(await occupants(['Company,Stand', ...column(1)].join(' / '), 'stand F13')).toBe('none');
  });

  it('puts the row that prints a stand before a range that covers it', async () => {
    const corpus = await corpusOf({ [LIST]: 'Company,Stand\nPike,Room 235-237\nTern,237\nWren,2001A\nLark,110' });
    expect((await search(corpus, { query: 'stand 237' })).best[0].row?.company?.text).toBe('Tern');
  });

  it('takes a numbered room for another place than the stand of that number', async () => {
    const { answer } = await search(await corpusOf({ [LIST]: 'Company,Stand\nPike,Ballroom 125\nTern,125' }), {
      query: 'stand 125',
    });
    expect(answer).toMatchObject({ occupancies: [{ bookings: [{ company: 'Tern' }] }, { hall: 'Ballroom' }] });
  });

  it('answers for a room by its name, and not with the stand of its number', async () => {
    const file = 'Company,Stand / Pike,Ballroom 125 / Tern,126';
    expect([await occupants(file, 'stand Ballroom 125'), await occupants(file, 'stand Ballroom 126')]).toEqual([
      'Pike',
      'none',
    ]);
  });

  it('denies nothing when no stand column was understood', async () => {
    expect(await occupants('Kiállító;Hely / Tern;110', 'stand 110')).toBeUndefined();
  });
});

describe('the right edition', () => {
  it.each([
    { 'history.csv': 'Year,Company,Stand / 23,Pike,A10 / 24,Tern,A10' },
    { 'history.csv': 'Event date,Company,Stand / 2023-05-01,Pike,A10 / 2024-05-01,Tern,A10' },
    { 'history.csv': 'Year,Company,Stand / 2023,Wren,A11 / ,Pike,A10 / 2024,Lark,A11 / ,Tern,A10' },
    { 'history.json': '{"2023":[{"company":"Pike","stand":"A10"}],"2024":[{"company":"Tern","stand":"A10"}]}' },
    ...[
      'Glassworld 2024/export 15.11.2023',
      '15-11-2023 Glassworld 2024 exhibitors',
      'Glassworld 2024/stand list rev12',
      'Glassworld 2024/exhibitors (exported Nov 2023)',
      'Glassworld exhibitors 2023-2024',
    ].map((name) => ({ [`${name}.csv`]: 'Company,Stand / Tern,A10' })),
  ])('is found in %j', async (files) => expect(await occupants(files, 'stand A10 2024')).toBe('Tern'));

  it.each([
    '2022 to 2024',
    '2022-2024',
    'since 2022',
    'before 2024',
    "'23",
    'glassworld2023',
    'at Glassworld and Foodex',
  ])('takes in 2023 with "%s"', async (when) => {
    expect(
      await occupants(
        { [LIST]: 'Company,Stand / Tern,A10', 'Foodex 2020 exhibitors.csv': 'Company,Stand / Pike,B1' },
        `stand A10 ${when}`,
      ),
    ).toBe('Tern');
  });

  it.each(['at drupa', 'Drupa 2023', 'gw22', "'22", 'glassworld2022', 'after 2023'])(
    'is not answered from another with "%s"',
    async (when) => {
      expect(await occupants('Company,Stand / Tern,A10', `stand A10 ${when}`)).toBe('none');
    },
  );
});

describe('a code that could be a stand or an edition', () => {
  const files = {
    'gw23-exhibitors.csv': 'Company,Stand\nTern,744\nLark,2001A\nRook,2024',
    'gw24-exhibitors.csv': 'Company,Stand\nTern,746',
    'Foodex 2023 exhibitors.csv': 'Company,Stand\nPike,G-W23',
  };
  it.each([
    ['2001 A', 'stand:2001 A'],
    ['2001 A at GW23', 'stand:2001 A show:GW23'],
    ['gw23', 'stand:GW23'],
    ['G-W23 Foodex', 'stand:G-W23 show:Foodex'],
    ['Foodex stand GW23', 'stand:GW23 show:Foodex'],
    ['GW23 booth 2024', 'stand:2024 show:GW23'],
    ['744 gw23', 'stand:744 show:GW23'],
    ['tern booth gw23', 'company:Tern show:GW23'],
    ['tern booth 2024', 'company:Tern year:2024'],
    ['tern gw23 vs gw24', 'company:Tern show:GW23 and GW24'],
    ['Tern foodex23', 'company:Tern show:Foodex23'],
  ])('reads "%s" as %s', async (query, read) => {
    const { chips } = await search(await corpusOf(files), { query });
    expect(chips.map(({ kind, label }) => `${kind}:${label}`).join(' ')).toBe(read);
  });

  it.each(['glass world 23', 'Glass23', 'glass'])('finds a show of two words by "%s"', async (show) => {
    const list = { 'Glass World 2023 exhibitors.csv': 'Company,Stand / Tern,744' };
    expect(await occupants(list, `who had 744 at ${show}`)).toBe('Tern');
  });

  it('keeps to the edition that two digits name', async () => {
    expect([await occupants(files, 'stand 746 GW24'), await occupants(files, 'stand 746 GW23')]).toEqual([
      'Tern',
      'none',
    ]);
  });
});

describe('what a spreadsheet did to a list', () => {
  it.each([
    ['Company,Stand / Tern,4.00E+12 / Pike,4C12', '4E12'],
    ['Company;Stand / Tern;2,00E+05 / Pike;4C12', '2E05'],
    ['Company,Stand / Tern,2E+05 / Pike,4C1', '2E5'],
    ['Company,Stand / Tern,1.20E+21 / Pike,4C12', '12E20'],
    ['Company,Stand / Tern,30000000000 / Pike,4C12', '3E10'],
    ['Company,Stand / Tern,1.00E+10 / Pike,10C12', '10E09'],
    ['Company,Hall,Stand / Tern,10,1.00E+10 / Pike,1,1.00E+10 / Wren,1,1C12', '10E09'],
    ['Company,Stand / Tern,Mar-45 / Pike,3-44', '3-45'],
    ['Company,Stand / Tern,12-Mar / Pike,3-44', '3-12'],
    ['Company,Stand / Tern,0412 / Pike,0413', '412'],
    ['Company,Stand / Tern,412 / Pike,413', '0412'],
    ['Company,Stand / Tern,412 / Pike,0412', '412'],
  ])('%s answers for stand %s, with that row first', async (file, stand) => {
    const { best } = await search(await corpusOf({ [LIST]: file.replaceAll(' / ', '\n') }), {
      query: `stand ${stand}`,
    });
    expect([await occupants(file, `stand ${stand}`), best.at(0)?.row?.company?.text]).toEqual(['Tern', 'Tern']);
  });

  it('takes no exponent for a stand', async () => {
    expect(await occupants('Company,Stand / Tern,4.00E+12 / Pike,4C12', 'stand 12')).toBe('none');
  });

  it('names both stands where nothing tells which was typed', async () => {
    const corpus = await corpusOf({ [LIST]: 'Company,Stand\nTern,1.00E+10\nPike,10C12\nWren,1C12' });
    expect((await search(corpus, { query: 'tern' })).answer).toMatchObject({ bookings: [{ stand: '1E10 or 10E09' }] });
  });

  it.each([
    ['TOTAL,609', '609', 'none'],
    [',609', '609', 'none'],
    ['Total,3', '3', 'none'],
    ['Razem,610', '610', 'none'],
    ['Total,610', '610', 'Total'],
  ])('reads a last row "%s", for stand %s, as %s', async (last, stand, company) => {
    expect(await occupants(`Company,Booth / Tern,101 / Pike,203 / Wren,305 / ${last}`, `booth ${stand}`)).toBe(company);
  });
});

describe('a column of co-exhibitors', () => {
  it.each([
    ['Tern,A10,"Pike, Inc.; Wren, Lark"', 'Tern + Pike, Inc. + Wren + Lark'],
    ['Tern,A10,Pike / Pike Ltd,A10,', 'Tern + Pike Ltd'],
    ['Tern,A10,Yes', 'Tern'],
  ])('reads %s as %s', async (rows, companies) => {
    expect(await occupants(`Company,Stand,Co-exhibitors / ${rows}`, 'stand A10')).toBe(companies);
  });

  it('does not give a guest its host’s fee', async () => {
    const corpus = await corpusOf({ [LIST]: 'Firma;Stand;Miete;Mitaussteller\nTern;A10;900;Pike' });
    const { answer } = await search(corpus, { query: 'pike' });
    expect(answer).toMatchObject({ bookings: [{ company: 'Pike', stand: 'A10', fee: undefined }] });
  });
});
