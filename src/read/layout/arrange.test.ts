import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makePdf } from '../fixtures/pdf.ts';
import { readPdf } from '../pdf/read-pdf.ts';
import { arrange } from './arrange.ts';

const blocksOf = async (draw) => (await readPdf(await makePdf(draw))).blocks;
const tablesOf = async (draw) =>
  (await blocksOf(draw)).filter((block) => block.kind === 'table').map((block) => block.rows.map((row) => row.cells));

const LEFT = [
  'Visitor numbers rose for a third year, and the',
  'share of buyers from abroad passed a quarter',
  'for the first time since the show moved to the',
  'harbour, helped by the new ferry timetable.',
];
const RIGHT = [
  'Exhibitors rated the build-up as slow, mostly',
  'because the north loading bay was shut on the',
  'first morning and lorries had to queue along',
  'the quay until the crane had been repaired.',
];
const LIST = [
  ['Company', 'Hall', 'Stand'],
  ['Tarnwell Looms', '9.1', 'B40'],
  ['Oskby Marine', '4', 'C12'],
  ['Pell & Varga', '4', 'C13'],
  ['Quillon Foods', '10.0', 'D7'],
  ['Redmarsh Tools', '2', 'A55'],
];
const LEFTS = [50, 250, 330];

describe('prose', () => {
  test('headings are told by size and weight', async () => {
    const blocks = await blocksOf((sheet) => {
      sheet.text('Post-show report', 50, 150, { size: 22 });
      sheet.text('Attendance', 50, 185, { size: 14 });
      sheet.lines(LEFT, 50, 205);
      sheet.text('Logistics', 50, 270, { bold: true });
      sheet.lines(RIGHT, 50, 284);
    });
    expect(blocks.map((block) => [block.level, block.text])).toEqual([
      [1, 'Post-show report'],
      [2, 'Attendance'],
      [undefined, LEFT.join(' ')],
      [3, 'Logistics'],
      [undefined, RIGHT.join(' ')],
    ]);
  });

  test('a line of capitals heads the text under it, but not another label', async () => {
    const blocks = await blocksOf((sheet) => {
      sheet.text('VISITOR NUMBERS', 50, 180);
      sheet.lines(LEFT, 50, 205);
      sheet.text('FOOD COURT', 50, 400);
      sheet.text('NORTH DOOR', 50, 430);
    });
    expect(blocks.map((block) => block.level)).toEqual([3, undefined, undefined, undefined]);
  });

  test('a page of small print has headings of its own size', async () => {
    const large = (sheet) =>
      [...LEFT, ...RIGHT].forEach((line, at) => sheet.text(line, 50, 200 + 18 * at, { size: 15 }));
    const small = (sheet) => (sheet.text('Refunds', 50, 186, { bold: true }), sheet.lines(RIGHT, 50, 200));
    const { blocks } = await readPdf(await makePdf(large, small));
    expect(blocks.filter((block) => block.level).map((block) => block.text)).toEqual(['Refunds']);
  });

  test.each([
    ['one after the other', (sheet) => (sheet.lines(LEFT, 50, 200), sheet.lines(RIGHT, 280, 200))],
    ['the right one first', (sheet) => (sheet.lines(RIGHT, 280, 200), sheet.lines(LEFT, 50, 200))],
    [
      'a line of each in turn',
      (sheet) =>
        sheet.table(
          LEFT.map((line, at) => [line, RIGHT[at]]),
          [50, 280],
          200,
          { padding: 0 },
        ),
    ],
  ])('two columns that are drawn %s are read down, then across', async (_, draw) => {
    expect((await blocksOf(draw)).map((block) => block.text)).toEqual([LEFT.join(' '), RIGHT.join(' ')]);
  });

  test('clauses keep their hanging numbers, and are no table', async () => {
    const clauses = [
      ['7.1', LEFT.join('\n')],
      ['7.2', RIGHT.join('\n')],
      ['7.3', 'Notice is given in writing.'],
    ];
    const blocks = await blocksOf((sheet) => sheet.table(clauses, [50, 85], 200, { padding: 0 }));
    expect(blocks.map((block) => block.text)).toEqual(clauses.map((clause) => clause.join(' ').replaceAll('\n', ' ')));
  });

  test('a printed form keeps each answer beside its label', async () => {
    const answers = [
      ['Company:', 'Oskby Marine'],
      ['Stand:', '4C12'],
      ['Contact:', 'Ines Pell'],
    ];
    const blocks = await blocksOf((sheet) => sheet.table(answers, [50, 180], 200));
    expect(blocks.map((block) => block.text)).toEqual(answers.map((answer) => answer.join(' ')));
  });
});

describe('tables', () => {
  test('the captions and large figures of an infographic are none', async () => {
    const captions = [
      ['Busiest hall', 'Top buyers', ''],
      ['North wing', '', 'Leads scanned'],
      ['Longest queue', 'Retail chains', ''],
      ['East gate', '', 'Meetings held'],
    ];
    const draw = (size) => (sheet) => {
      sheet.table(captions, LEFTS, 200, { padding: 20 });
      sheet.text('Best day', 50, 328);
      sheet.text('912', 250, 328, { size });
    };
    expect(await tablesOf(draw(10))).toHaveLength(1);
    expect(await tablesOf(draw(24))).toEqual([]);
  });

  test.each([
    ['padded', {}],
    ['tight', { padding: 0 }],
    ['ruled', { padding: 2, ruled: true }],
  ])('a %s list keeps its rows, with a name that wraps and a cell that is empty', async (_, style) => {
    const rows = [
      ...LIST,
      ['Northern Federation of Boat\nBuilders', '3', 'E20'],
      ['Sable Inks', '', 'TBC'],
      ['Tove Glass', '3', 'E22'],
    ];
    expect(await tablesOf((sheet) => sheet.table(rows, LEFTS, 200, style))).toEqual([
      rows.map((row) => row.map((cell) => cell.replace('\n', ' '))),
    ]);
  });

  test.each([
    ['touches', 'Amalgamated Rope and Sail Makers of Oskby'],
    ['runs on under', 'Amalgamated Rope and Sail Makers of Oskby and Tarnwell'],
  ])('a name that %s the next cell leaves it whole', async (_, name) => {
    const rows = [...LIST.slice(0, 3), [name, '4', 'C14'], ...LIST.slice(3)];
    expect(await tablesOf((sheet) => sheet.table(rows, [50, 253, 330], 200))).toEqual([rows]);
  });

  test('cells that stand on the foot of their row, as a spreadsheet prints them, keep their first lines', async () => {
    const tall = [
      ['Northern Federation of Boat', '', ''],
      ['Builders', '3', 'E20'],
    ];
    const [rows] = await tablesOf((sheet) =>
      sheet.table([...LIST, ...tall, ['Tove Glass', '3', 'E22']], LEFTS, 200, { padding: 0 }),
    );
    expect(rows.slice(-3)).toEqual([
      LIST.at(-1),
      ['Northern Federation of Boat Builders', '3', 'E20'],
      ['Tove Glass', '3', 'E22'],
    ]);
  });

  test('a title above a table is not a row', async () => {
    const blocks = await blocksOf((sheet) => {
      sheet.text('Exhibitors', 50, 178, { size: 12 });
      sheet.table(LIST, LEFTS, 200);
    });
    expect(blocks.map((block) => block.text ?? block.rows.length)).toEqual(['Exhibitors', LIST.length]);
  });

  test('a table that is drawn a column at a time is found', async () => {
    const draw = (sheet) =>
      LEFTS.forEach((x, column) =>
        sheet.lines(
          LIST.map((row) => row[column]),
          x,
          200,
        ),
      );
    expect(await tablesOf(draw)).toEqual([LIST]);
  });

  test('a list that is printed two abreast is unfolded', async () => {
    const pairs = LIST.slice(0, 5).map(([company, , stand]) => [company, stand]);
    const abreast = [
      [...pairs[0], ...pairs[0]],
      [...pairs[1], ...pairs[3]],
      [...pairs[2], ...pairs[4]],
    ];
    expect(await tablesOf((sheet) => sheet.table(abreast, [50, 200, 300, 450], 200))).toEqual([pairs]);
  });

  test('columns of names, and the grid of a floor plan, are no table', async () => {
    const names = LIST.slice(1).map(([company]) => company);
    expect(await tablesOf((sheet) => [50, 250].forEach((x) => sheet.lines(names, x, 200)))).toEqual([]);
    const plan = [0, 1, 2].flatMap((row) => [[1, 2, 3].map((at) => `4C${row}${at}`), names.slice(row, row + 3)]);
    expect(await tablesOf((sheet) => sheet.table(plan, [50, 180, 310], 200))).toEqual([]);
  });
});

describe('dot-leader indexes', () => {
  const ENTRIES = ['Alder Games', 'Brisk Dice Co', 'Cairn Maps', 'Dovetail 3D', 'Ember Cards', 'Fjord Tiles'].map(
    (name, at) => [name, `${101 + 37 * at}`],
  );

  test.each([
    ['column', (at) => at],
    ['row', (at) => (at % 3) * 2 + Math.floor(at / 3)],
  ])('narrow columns that are drawn a %s at a time make one table', async (_, entryAt) => {
    const blocks = await blocksOf((sheet) => {
      for (const at of [...ENTRIES.keys()].map(entryAt))
        sheet.leader(...ENTRIES[at], 50 + 135 * Math.floor(at / 2), 600 + 12 * (at % 2), 130);
    });
    expect(blocks).toEqual([
      { kind: 'table', leaders: true, rows: ENTRIES.map((cells) => ({ cells })), place: { page: 1 } },
    ]);
  });

  test('names and stands may wrap, dots may run out, and letters between entries are not names', async () => {
    const [rows] = await tablesOf((sheet) => {
      let y = 188;
      const entry = (name, value) => sheet.leader(name, value, 50, (y += 12), 130);
      entry('Alder Games', '101');
      sheet.text('B', 50, (y += 12), { bold: true });
      entry('Brisk Dice', '138');
      sheet.text('Brotherhood of Travelling', 50, (y += 12));
      entry('Puzzle Makers', '1451');
      entry('Cairn Maps', '12, 14,');
      sheet.text('16, 18', 180, (y += 12), { alignRight: true });
      entry('Dovetail Miniature Wars', '2235');
      entry('Ember Cards and Tokens', '411');
      entry('Fjord Tiles', 'see Alder');
      entry('Gorse Press', '4C12');
    });
    expect(rows).toEqual([
      ['Alder Games', '101'],
      ['Brisk Dice', '138'],
      ['Brotherhood of Travelling Puzzle Makers', '1451'],
      ['Cairn Maps', '12, 14, 16, 18'],
      ['Dovetail Miniature Wars', '2235'],
      ['Ember Cards and Tokens', '411'],
      ['Fjord Tiles', 'see Alder'],
      ['Gorse Press', '4C12'],
    ]);
  });

  test('stands that are drawn apart from their names are found', async () => {
    const draw = (sheet) => {
      ENTRIES.forEach(([, stand], at) => sheet.text(stand, 200, 200 + 12 * at));
      ENTRIES.forEach(([name], at) => sheet.leader(name, '', 50, 200 + 12 * at, 145));
    };
    expect(await tablesOf(draw)).toEqual([ENTRIES]);
  });

  test('spaced dots lead too', async () => {
    const lines = ENTRIES.map(([name, stand]) => `${name} . . . . . . . . ${stand}`);
    expect(await tablesOf((sheet) => sheet.lines(lines, 50, 200))).toEqual([ENTRIES]);
  });

  test('the dotted lines of a form are no index', async () => {
    const lines = ['Name ..................', 'Company ...............', 'Date ......... Signed .........'];
    expect(await tablesOf((sheet) => sheet.lines(lines, 50, 200))).toEqual([]);
  });
});

test('no word is lost, however a page is laid out', () => {
  const place = fc.record({
    column: fc.nat(7),
    row: fc.nat(14),
    size: fc.constantFrom(8, 10, 10, 16),
    long: fc.boolean(),
    dots: fc.nat(5),
  });
  fc.assert(
    fc.property(fc.array(place, { maxLength: 80, size: 'max' }), (places) => {
      const words = places.flatMap(({ column, row, size, long, dots }, at) => {
        const word = (text, left, width) => ({
          text,
          left,
          right: left + width,
          top: 13 * row,
          bottom: 13 * row + size,
          size,
          bold: false,
          tied: false,
        });
        const first = word(long ? `Name${at}x` : `${at}X`, 60 * column, long ? 45 : 15);
        return dots === 0 ? [word('......', first.left - 14, 14), first] : [first];
      });
      const drafts = arrange(words, { left: 0, top: 0, right: 595, bottom: 842 });
      const found = drafts
        .map((draft) => draft.text ?? draft.rows.flat().join(' '))
        .join(' ')
        .split(/\s+/);
      expect(found).toEqual(expect.arrayContaining(words.map((word) => word.text).filter((text) => text !== '......')));
    }),
    { numRuns: 300 },
  );
});
