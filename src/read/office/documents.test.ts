import { describe, expect, it } from 'vitest';
import { edited, lines, read, saved } from '../fixtures/files.ts';

describe.each(['docx', 'doc', 'rtf', 'odt'])('a contract saved as %s', (format) => {
  const contract = async () =>
    (await lines(`a.${format}`, saved(`contract.${format}`))).map((line) => line.replace('‑', '-'));

  it('has its automatic clause numbers, its non-breaking hyphen and only the fee that was inserted', async () => {
    expect((await contract()).filter((line) => !/^\((?!a\))/.test(line))).toEqual([
      '# Space agreement',
      'This order falls under MSA-2024.',
      '7. Money matters',
      '7.1 The fee is 15,000 euros.',
      '7.2 We may move the stand.',
      '(a) Notice is in writing.',
      'Stand | Company',
      '4C12 | Bühler AG',
      '4C12 | Zorvex Ltd',
      'Both parties agree.',
    ]);
  });

  it('has the text outside its main flow once, with its place', async () => {
    expect((await contract()).filter((line) => /^\((?!a\))/.test(line)).sort()).toEqual([
      '(comment) Ask legal first.',
      '(footer) Registered in Leith',
      '(footnote) Signed in Köln.',
      '(header) Harbour Fairs confidential',
      '(text box) Early rate ends in May.',
    ]);
  });
});

const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
const item = (list, level, text, more = '') =>
  `<w:p><w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>${more}</w:pPr>${text}</w:p>`;
const withBody = (body, edits = {}) =>
  edited(saved('contract.docx'), {
    'word/document.xml': (xml) => xml.replace(/<w:body>[^]*<\/w:body>/, `<w:body>${body}</w:body>`),
    ...edits,
  });
const bodyLines = async (bytes) =>
  (await lines('a.docx', await bytes)).filter((line) => !/^\((header|foot|comment)/.test(line));

describe('a Word document', () => {
  const level = (n, format, text, more = '') =>
    `<w:lvl w:ilvl="${n}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/>${more}</w:lvl>`;
  const numbering = {
    'word/numbering.xml': () => `<w:numbering>
      <w:abstractNum w:abstractNumId="0">${level(0, 'upperRoman', 'Article %1')}${level(1, 'decimal', '%1.%2', '<w:isLgl/>')}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
      <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride></w:num>
      </w:numbering>`,
  };

  it('numbers clauses as Word does, across restarts and deleted clauses', async () => {
    const deleted = item(1, 1, '<w:del><w:r><w:delText>Gone</w:delText></w:r></w:del>', '<w:rPr><w:del/></w:rPr>');
    const body =
      item(1, 0, run('A')) +
      deleted +
      item(1, 1, run('B')) +
      item(2, 0, run('C')) +
      item(2, 0, run('D')) +
      item(2, 1, run('E'));
    expect(await bodyLines(withBody(body, numbering))).toEqual([
      'Article I A',
      '1.1 B',
      'Article IX C',
      'Article X D',
      '10.1 E',
    ]);
  });

  it('numbers a heading through its style', async () => {
    const styles = {
      'word/styles.xml': () => `<w:styles>
        <w:style w:styleId="Base"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr><w:outlineLvl w:val="0"/></w:pPr></w:style>
        <w:style w:styleId="Clause"><w:basedOn w:val="Base"/></w:style></w:styles>`,
    };
    const body = `<w:p><w:pPr><w:pStyle w:val="Clause"/></w:pPr>${run('Fees')}</w:p>`;
    expect(await bodyLines(withBody(body, { ...numbering, ...styles }))).toEqual(['# Article I Fees']);
  });

  it('gives content controls and the results of fields, and moved text once', async () => {
    const body = `<w:sdt><w:sdtContent><w:p><w:moveFrom>${run('old ')}</w:moveFrom><w:r><w:instrText>REF x</w:instrText></w:r>${run('Tansy')}</w:p></w:sdtContent></w:sdt>`;
    expect(await bodyLines(withBody(body))).toEqual(['Tansy']);
  });

  it('takes a bold line for a heading', async () => {
    expect(await bodyLines(withBody('<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>Insurance</w:t></w:r></w:p>'))).toEqual([
      '# Insurance',
    ]);
  });

  it('reads the same in the strict form of the standard', async () => {
    const strict = (xml) =>
      xml.replaceAll('schemas.openxmlformats.org/officeDocument/2006', 'purl.oclc.org/ooxml/officeDocument');
    const bytes = await edited(saved('contract.docx'), {
      '_rels/.rels': strict,
      'word/_rels/document.xml.rels': strict,
    });
    expect(await lines('a.docx', bytes)).toEqual(await lines('a.docx', saved('contract.docx')));
  });

  it('says that an embedded file was not read', async () => {
    const bytes = await edited(saved('contract.docx'), {
      'word/_rels/document.xml.rels': (xml) =>
        xml.replace('</Rel', '<Relationship Id="x" Type="x/package" Target="rates.xlsx"/>$&'),
      'word/rates.xlsx': () => 'x',
    });
    expect((await read('a.docx', bytes)).gaps).toEqual([{ reason: expect.stringContaining('embedded') }]);
  });
});
