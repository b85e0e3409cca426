import { degrees, PDFString } from 'pdf-lib';
import { describe, expect, test } from 'vitest';
import { A4, makePdf } from '../fixtures/pdf.ts';
import { LIMITS } from '../limits.ts';
import { readFile } from '../read.ts';
import { openPdf } from './document.ts';
import { pageWordsOf } from './page-words.ts';
import { encrypted } from '../fixtures/locked-pdf.ts';
import { readPdf } from './read-pdf.ts';

const read = async (...pages) => readPdf(await makePdf(...pages));
const texts = async (...pages) => (await read(...pages)).blocks.map((block) => block.text);
const PROSE = [
  'The organiser may move an exhibitor to another stand of the same',
  'size and standing, and will give written notice as early as it can,',
  'whenever the safety of the hall or the flow of visitors calls for it.',
];

async function wordsOn(draw) {
  const document = await openPdf(await makePdf(draw));
  const words = document.withPage(1, pageWordsOf);
  document.close();
  return words;
}

describe('words', () => {
  test('a line-end hyphen goes from a broken word, and stays in a name or a code', async () => {
    const [text] = await texts((sheet) =>
      sheet.lines(
        [
          'The exhibitor must give written notice of any cancel-',
          'lation to the organiser and to its agent, who is Rolls-',
          'Marten, quoting the agreement with reference MSA-',
          '2024 and the date on which it was signed by both.',
        ],
        50,
        200,
      ),
    );
    expect(text).toContain('any cancellation to');
    expect(text).toContain('is Rolls-Marten, quoting');
    expect(text).toContain('MSA-2024');
  });

  test('a line-end hyphen stays where the document spells the word with one', async () => {
    const [text] = await texts((sheet) =>
      sheet.lines(
        ['Each sponsor gets its logo in the printed post-', 'show report, and in the post-show mailing.'],
        50,
        200,
      ),
    );
    expect(text).toContain('printed post-show report');
  });

  test.each([
    ['a ligature', 'ﬁ'],
    ['a ligature that its font cannot name', '\ue001'],
  ])('%s is spelt out', async (_, ligature) => {
    expect(await texts((sheet) => sheet.claiming([ligature, ...'rst refusal'], 50, 200))).toEqual(['first refusal']);
  });

  test('letter-spaced words are closed up, whether typed or set so', async () => {
    expect(await texts((sheet) => sheet.text('P L A T I N U M   S P O N S O R', 50, 200))).toEqual([
      'PLATINUM SPONSOR',
    ]);
    expect(await texts((sheet) => sheet.operators('BT /Plain 10 Tf 4 Tc 50 600 Td (GOLD SPONSOR 2024) Tj ET'))).toEqual(
      ['GOLD SPONSOR 2024'],
    );
  });

  test('aisle letters and a spaced stand code are not closed up', async () => {
    expect(await texts((sheet) => sheet.text('A B C D E', 50, 200))).toEqual(['A B C D E']);
    expect(await texts((sheet) => sheet.text('Stand 4 C 12', 50, 200))).toEqual(['Stand 4 C 12']);
  });

  test('bold that is faked by printing twice is read once', async () => {
    const lines = ['Terms', 'Fees', 'Notice', 'Liability', 'Insurance', 'Disputes', 'Signatures'];
    const found = await texts((sheet) => [0, 0.4].forEach((shift) => sheet.lines(lines, 50 + shift, 200)));
    expect(found.join(' ')).toBe(lines.join(' '));
  });

  test('a footnote mark does not lengthen a stand code', async () => {
    const found = await texts((sheet) => {
      sheet.text('Stand 4C12', 50, 200);
      sheet.text('3', 50 + sheet.widthOf('Stand 4C12'), 196, { size: 6 });
    });
    expect(found).toEqual(['Stand 4C12 3']);
  });

  test('the touching labels of a floor plan stay apart', async () => {
    const labels = ['2763', '2862', '2863', '4C12', '4C13'];
    const words = await wordsOn((sheet) =>
      labels.reduce((x, label) => (sheet.text(label, x, 200), x + sheet.widthOf(label)), 50),
    );
    expect(words.map((word) => word.text)).toEqual(labels);
  });

  test('Chinese lines join with no space', async () => {
    const found = await texts((sheet) => {
      sheet.claiming([...'本届展会的参展商包括来自广东省的深圳华'], 50, 200);
      sheet.claiming([...'光电子有限公司'], 50, 212);
    });
    expect(found).toEqual(['本届展会的参展商包括来自广东省的深圳华光电子有限公司']);
  });

  test('right-to-left text is in reading order, with its ligatures', async () => {
    const glyphs = ['ج', 'ن', 'ا', 'ح', ' ', 'ا', 'لإ', 'ع', 'لا', 'ن'];
    expect(await texts((sheet) => sheet.claiming(glyphs.toReversed(), 300, 200))).toEqual(['جناح الإعلان']);
  });
});

describe('pages', () => {
  test.each([90, 180, 270])('a page rotated by %i degrees reads as it is displayed', async (angle) => {
    const draw = (sheet) => {
      sheet.page.setRotation(degrees(angle));
      sheet.text('Loading bay', 200, 300, { angle });
    };
    expect(await texts(draw)).toEqual(['Loading bay']);
    const [{ box }] = await wordsOn(draw);
    const [x, y] = {
      90: [1 - 300 / 842, 200 / 595],
      180: [1 - 200 / 595, 1 - 300 / 842],
      270: [300 / 842, 1 - 200 / 595],
    }[angle];
    expect(box.x).toBeCloseTo(x);
    expect(box.y + 0.8 * box.height).toBeCloseTo(y);
  });

  test('text that is cropped away is not read', async () => {
    const found = await texts((sheet) => {
      sheet.page.setCropBox(0, 400, 595, 442);
      sheet.text('Shown', 50, 200);
      sheet.text('Trimmed', 50, 700);
    });
    expect(found).toEqual(['Shown']);
  });

  test('a running header and footer are read once, and a header that changes every time', async () => {
    const page = (number) => (sheet) => {
      sheet.text('Harbour Fair terms', 50, 30);
      sheet.text(`Contract ${700 + number}`, 50, 70);
      sheet.lines(PROSE, 50, 200);
      sheet.text(`Page ${number} of 3`, 270, 820);
    };
    const { blocks } = await read(page(1), page(2), page(3));
    expect(blocks.filter((block) => block.place.part).map((block) => [block.place.part, block.text])).toEqual([
      ['header', 'Harbour Fair terms'],
      ['footer', 'Page 1 of 3'],
    ]);
    expect(blocks.filter((block) => block.text.startsWith('Contract'))).toHaveLength(3);
    expect(blocks).toHaveLength(8);
  });

  test('answers in a form stand beside their labels', async () => {
    const { blocks } = await read((sheet) => {
      const form = sheet.page.doc.getForm();
      const at = (x, y, width) => ({ x, y: A4.height - y - 4, width, height: 14 });
      const field = (name, value, place) => {
        const made = form.createTextField(name);
        made.setText(value);
        made.addToPage(sheet.page, place);
      };
      sheet.text('Company:', 50, 200);
      field('f1', 'Tarnwell Looms', at(130, 200, 200));
      sheet.text('Preferred stand', 50, 240);
      field('f2', '7B40', at(50, 256, 100));
      field('f3', '', at(130, 300, 200));
      ['Corner stand', 'Island stand'].forEach((label, index) => {
        const box = form.createCheckBox(`c${index}`);
        box.addToPage(sheet.page, at(50, 340 + 20 * index, 12));
        if (index === 1) box.check();
        sheet.text(label, 68, 340 + 20 * index);
      });
    });
    expect(blocks.filter((block) => block.place.part === 'form').map((block) => block.text)).toEqual([
      'Company: Tarnwell Looms',
      'Preferred stand: 7B40',
      '☑ Island stand',
    ]);
  });

  test('a comment is read with its place', async () => {
    const { blocks } = await read(({ page }) => {
      const note = {
        Type: 'Annot',
        Subtype: 'Text',
        Rect: [50, 50, 70, 70],
        Contents: PDFString.of('Ask for a corner'),
      };
      page.node.addAnnot(page.doc.context.register(page.doc.context.obj(note)));
    });
    expect(blocks).toEqual([{ kind: 'paragraph', text: 'Ask for a corner', place: { page: 1, part: 'annotation' } }]);
  });
});

describe('OCR is decided page by page', () => {
  const scanned = async (...pages) => (await read(...pages)).scannedPages;

  test('a scan needs it, with or without a typed header; typed and blank pages do not', async () => {
    const scan = (sheet) => sheet.picture(0, 0, 595, 842);
    const headed = async (sheet) => {
      await scan(sheet);
      sheet.text('Received by fax, envelope 4471', 50, 25);
    };
    expect(
      await scanned(
        (sheet) => sheet.lines(PROSE, 50, 200),
        scan,
        () => {},
        headed,
      ),
    ).toEqual([2, 4]);
  });

  test('a cover photograph and an illustrated page do not', async () => {
    const cover = async (sheet) => {
      await sheet.picture(0, 0, 595, 842);
      sheet.text('Harbour Fair 2025', 100, 400, { size: 40 });
    };
    const illustrated = async (sheet) => {
      sheet.lines(PROSE, 50, 200);
      await sheet.picture(50, 260, 500, 400);
    };
    expect(await scanned(cover, illustrated)).toEqual([]);
  });

  test.each([
    ['marks', () => [...'!"#$% &\'(!) *+#"$ %&!#" +*$%#']],
    [
      'private characters',
      () =>
        [...'stand booking form for hall four'].map((one) =>
          one === ' ' ? one : String.fromCharCode(0xe000 + one.charCodeAt(0)),
        ),
    ],
    [
      'shifted letters',
      () => [
        ...PROSE.join(' ')
          .toLowerCase()
          .replace(/[a-w]/g, (one) => String.fromCharCode(one.charCodeAt(0) + 3)),
      ],
    ],
  ])('a text layer of %s needs it, and is dropped', async (_, claims) => {
    const reading = await read((sheet) => {
      sheet.text('Booking form', 50, 100);
      sheet.operators('0.4 0 0 0.4 0 300 cm');
      sheet.claiming(claims(), 50, 200);
    });
    expect(reading.scannedPages).toEqual([1]);
    expect(reading.blocks.map((block) => block.text)).toEqual(['Booking form']);
  });

  test('prices and codes are not garbage', async () => {
    const lines = ['$5,000+ (12%)* #4471 <10%', 'SPN-0054 PO/24/118 £12,500.00 4C12'];
    expect(await scanned((sheet) => sheet.lines(lines, 50, 200))).toEqual([]);
  });
});

describe('files that do not simply open', () => {
  test('a locked PDF asks for its password, and opens with it', async () => {
    const bytes = await encrypted('sésame');
    await expect(readPdf(bytes)).rejects.toMatchObject({ cause: 'locked', message: 'This file needs a password.' });
    await expect(readPdf(bytes, 'wrong')).rejects.toMatchObject({ cause: 'locked' });
    expect((await readPdf(bytes, 'sésame')).blocks[0].text).toBe('Net fee agreed');
  });

  test('an empty password needs no prompt', async () => {
    const bytes = await encrypted('');
    expect(Buffer.from(bytes).includes('/Encrypt')).toBe(true);
    expect((await readPdf(bytes)).blocks[0].text).toBe('Net fee agreed');
  });

  test('a truncated PDF is called damaged, and the next file is read', async () => {
    const bytes = await makePdf((sheet) => sheet.lines(PROSE, 50, 200));
    expect(await readFile('cut.pdf', bytes.slice(0, 400))).toMatchObject({ failure: { cause: 'damaged' } });
    expect(await readFile('whole.pdf', bytes)).toMatchObject({ reading: { pages: 1 } });
  });

  test('too many pages are refused by name', async () => {
    const bytes = await makePdf(...Array(LIMITS.pages + 1).fill(() => {}));
    await expect(readPdf(bytes)).rejects.toMatchObject({
      cause: 'limit',
      message: expect.stringContaining('5,000 pages'),
    });
  });
});
