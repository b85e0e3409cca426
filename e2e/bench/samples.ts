// The same amount of text in each format that can be written without Office.
import { type BookType, utils, write } from '@e965/xlsx';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { startPdf, wrap } from '../../scripts/sample/pdf.ts';
import { list, LIST_HEADINGS, report, type Section, type Writer } from './corpus.ts';

const SECTIONS_ON_A_PAGE = 4;
const OFFICE = 'http://schemas.openxmlformats.org';
const RELATIONSHIP = `${OFFICE}/officeDocument/2006/relationships`;
const OPEN_DOCUMENT = 'urn:oasis:names:tc:opendocument:xmlns';

export async function pdfOf(sections: Section[]): Promise<Uint8Array> {
  const { pdf, regular, bold } = await startPdf();
  for (let first = 0; first < sections.length; first += SECTIONS_ON_A_PAGE) {
    const page = pdf.addPage();
    let y = 800;
    for (const { heading, text } of sections.slice(first, first + SECTIONS_ON_A_PAGE)) {
      page.drawText(heading, { x: 50, y: (y -= 30), font: bold, size: 14 });
      for (const line of wrap(text, regular, 10, 490))
        page.drawText(line, { x: 50, y: (y -= 14), font: regular, size: 10 });
    }
  }
  return pdf.save();
}

async function zipOf(parts: Record<string, string>): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter());
  for (const [name, text] of Object.entries(parts)) await zip.add(name, new TextReader(text));
  return zip.close();
}

const each = (sections: Section[], print: (section: Section, index: number) => string): string =>
  sections.map(print).join('\n');

function relationships(type: string, targets: string[]): string {
  const links = targets.map(
    (target, id) => `<Relationship Id="r${id}" Type="${RELATIONSHIP}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${OFFICE}/package/2006/relationships">${links.join('')}</Relationships>`;
}

function docxOf(sections: Section[]): Promise<Uint8Array> {
  const paragraph = (text: string, style = ''): string =>
    `<w:p><w:pPr>${style}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const body = each(sections, ({ heading, text }) => paragraph(heading, '<w:outlineLvl w:val="0"/>') + paragraph(text));
  return zipOf({
    '_rels/.rels': relationships('officeDocument', ['word/document.xml']),
    'word/document.xml': `<w:document xmlns:w="${OFFICE}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  });
}

function pptxOf(sections: Section[]): Promise<Uint8Array> {
  const spaces = `xmlns:p="${OFFICE}/presentationml/2006/main" xmlns:a="${OFFICE}/drawingml/2006/main" xmlns:r="${RELATIONSHIP}"`;
  const shape = (text: string): string => `<p:sp><p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp>`;
  const slides = sections.map(({ heading, text }, id): [string, string] => [
    `ppt/slides/slide${id}.xml`,
    `<p:sld ${spaces}><p:cSld><p:spTree>${shape(heading)}${shape(text)}</p:spTree></p:cSld></p:sld>`,
  ]);
  const order = each(sections, (_, id) => `<p:sldId id="${256 + id}" r:id="r${id}"/>`);
  return zipOf({
    '_rels/.rels': relationships('officeDocument', ['ppt/presentation.xml']),
    'ppt/presentation.xml': `<p:presentation ${spaces}><p:sldIdLst>${order}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': relationships(
      'slide',
      slides.map(([name]) => `/${name}`),
    ),
    ...Object.fromEntries(slides),
  });
}

function odtOf(sections: Section[]): Promise<Uint8Array> {
  const spaces = `xmlns:office="${OPEN_DOCUMENT}:office:1.0" xmlns:text="${OPEN_DOCUMENT}:text:1.0"`;
  const body = each(sections, ({ heading, text }) => `<text:h>${heading}</text:h><text:p>${text}</text:p>`);
  return zipOf({
    mimetype: 'application/vnd.oasis.opendocument.text',
    'content.xml': `<office:document-content ${spaces}><office:body><office:text>${body}</office:text></office:body></office:document-content>`,
  });
}

function workbookOf(rows: string[][], bookType: BookType): Uint8Array {
  const book = utils.book_new(utils.aoa_to_sheet([LIST_HEADINGS, ...rows]), 'Exhibitors');
  return write(book, { type: 'buffer', bookType }) as Uint8Array;
}

const plain = (sections: Section[]): string => each(sections, ({ heading, text }) => `${heading}\n\n${text}\n`);

/** By extension. A size counts sections of prose, and five times as many rows. */
export const SAMPLES: Record<string, (writer: Writer, size: number) => string | Uint8Array | Promise<Uint8Array>> = {
  pdf: (writer, size) => pdfOf(writer.sections(size)),
  docx: (writer, size) => docxOf(writer.sections(size)),
  pptx: (writer, size) => pptxOf(writer.sections(size)),
  odt: (writer, size) => odtOf(writer.sections(size)),
  rtf: (writer, size) => `{\\rtf1\\ansi ${plain(writer.sections(size)).replaceAll('\n\n', '\\par\n')}}`,
  txt: (writer, size) => plain(writer.sections(size)),
  md: (writer, size) => report('', writer.sections(size)).content,
  html: (writer, size) => each(writer.sections(size), ({ heading, text }) => `<h1>${heading}</h1><p>${text}</p>`),
  eml: (writer, size) => `From: desk@example.com\nSubject: Notes\n\n${plain(writer.sections(size))}`,
  zip: (writer, size) =>
    zipOf(Object.fromEntries([...writer.archive(size, `of ${size} `)].map(({ name, content }) => [name, content]))),
  csv: (writer, size) => list('', writer.rows(5 * size)).content,
  json: (writer, size) =>
    JSON.stringify(
      writer.rows(5 * size).map((cells) => Object.fromEntries(cells.map((cell, i) => [LIST_HEADINGS[i], cell]))),
    ),
  xlsx: (writer, size) => workbookOf(writer.rows(5 * size), 'xlsx'),
  xls: (writer, size) => workbookOf(writer.rows(5 * size), 'biff8'),
  ods: (writer, size) => workbookOf(writer.rows(5 * size), 'ods'),
};
