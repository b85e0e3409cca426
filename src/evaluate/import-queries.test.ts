import { describe, expect, it } from 'vitest';
import { importQueries } from './import-queries.ts';

const csv = (text: string | Uint8Array<ArrayBuffer>) => importQueries([new File([text], 'queries.csv')]);
const beir = (queries: string, qrels: string) =>
  importQueries([new File([qrels], 'test.tsv'), new File([queries], 'queries.jsonl')]);

const EXPECTED = [
  {
    query: 'müller',
    kind: 'name',
    answers: [
      { file: 'a.csv', text: 'Müller, Köln', grade: 2 },
      { file: 'b.pdf', text: '', grade: 1 },
    ],
  },
  { query: '0412', kind: undefined, answers: [{ file: '', text: 'Oxbow', grade: 1 }] },
];
const CLEAN = 'query,kind,file,text,grade\nmüller,name,a.csv,"Müller, Köln",2\nmüller,,b.pdf,,\n0412,,,Oxbow,\n';

describe('importing CSV', () => {
  it.each([
    ['as exported', CLEAN],
    ['with a title, empty rows and Windows line ends', `Our questions,,,,\n\n${CLEAN},,,,\n`.replaceAll('\n', '\r\n')],
    ['in UTF-16', new Uint8Array(Buffer.from(`\ufeff${CLEAN}`, 'utf16le'))],
    [
      'with semicolons and other headings, in another order',
      'sep=;\nAnswer;File name;Question;Type;Score\nMüller, Köln;a.csv;müller;Name;2,0\n;b.pdf;Müller ;;\nOxbow;;0412;;\n',
    ],
    ['with a repeated row and a repeated header', `${CLEAN}${CLEAN}`],
    ['with an answer judged wrong', `${CLEAN}0412,,c.pdf,,0\n`],
  ])('reads the same queries %s', async (_, content) => {
    expect(await csv(content)).toEqual(EXPECTED);
  });

  it('takes off the apostrophe that guards a formula, and no other', async () => {
    const queries = await csv(`query,text\n'-hall 4,'=1+1\n'tis,x\n`);
    expect(queries.map(({ query, answers }) => [query, answers[0].text])).toEqual([
      ['-hall 4', '=1+1'],
      ["'tis", 'x'],
    ]);
  });

  it.each([
    ['4C12,a.csv\n', /No header row/],
    ['query,file\n', /holds no query/],
    ['', /is empty/],
    ['query,file\n4C12,a.csv\n\n4C13,\n', /Row 4 gives no file and no text for “4C13”/],
    ['query,file\n,a.csv\n', /Row 2 has no query/],
    ['query,file\nAcme, Ltd,a.csv\nx,y\n', /Row 2 has more cells/],
    ['query,kind,file\n4C12,stand,a.csv\n', /Row 2 has the kind “stand”/],
    ['query,file,grade\n4C12,a.csv,0.5\n', /Row 2 has the grade “0.5”/],
    ['query,text,answer\n4C12,a,b\n', /Two columns could be the “text” column/],
  ])('refuses %j with its reason', async (content, reason) => {
    await expect(csv(content)).rejects.toThrow(reason);
  });

  it('refuses input past its limits', async () => {
    await expect(csv('x'.repeat(5_000_001))).rejects.toThrow(/limit of 5 MB/);
    const rows = Array.from({ length: 2001 }, (_, n) => `q${n},a.pdf`);
    await expect(csv(['query,file', ...rows].join('\n'))).rejects.toThrow(/limit is 2000/);
  });
});

describe('importing BEIR', () => {
  const QUERIES =
    '{"_id": "1", "text": "power cut"}\n{"_id": 2, "text": "theft"}\n{"_id": "3", "text": "for training"}\n';

  it.each(['query-id\tcorpus-id\tscore\n', ''])('keeps the judged queries, under the header %j', async (header) => {
    expect(await beir(QUERIES, `${header}1\td7\t2\n1\td8\t0\n2\td9\t1\n`)).toEqual([
      { query: 'power cut', answers: [{ file: 'd7', text: '', grade: 2 }] },
      { query: 'theft', answers: [{ file: 'd9', text: '', grade: 1 }] },
    ]);
  });

  it('names the line that is wrong', async () => {
    await expect(beir(QUERIES, '1\td7\t1\n9\td7\t1\n')).rejects.toThrow(/Line 2 of the qrels names query 9/);
    await expect(beir(QUERIES, '1 0 d7 1\n')).rejects.toThrow(/Line 1 of the qrels/);
    await expect(beir(`${QUERIES}{"text": "no id"}`, '1\td7\t1\n')).rejects.toThrow(/Line 4 of the queries file/);
  });

  it('asks for both files', async () => {
    await expect(importQueries([new File([QUERIES], 'queries.jsonl')])).rejects.toThrow(/together with one qrels file/);
  });
});
