import { derive } from './derive.ts';

const PAGES = 10;
const ROUNDS = 4;

/** In a PDF's own escapes: accents, curly quotes, a bullet, a dash and currency signs. */
const LINES = [
  'Exhibition contract SPN-0054 \\226 Glassworld 2024',
  '7.2 The Organiser may relocate Tern Optics Ltd from stand 4-C-12 in Hall 4 to another posi-',
  'tion of equal area, for a fee of \\24312,500.00 \\(plus VAT\\), if the layout requires it; co-exhibitors',
  'and the sponsor\\222s guests move with them. Caf\\351 orders close at 17:30, as www.fair.example says.',
  '\\225 M\\374ller GmbH pays 50% or \\200900 by 1/3/2024',
  'Lark Moulds, Inc. ........................ 744',
];
const CELLS = [
  'Company',
  'Stand',
  'Fee',
  'Pike Kilns',
  '4C13',
  '$900',
  'Wren Frit',
  '4C14',
  '1,200',
  'Lark',
  '744',
  '45',
];

const draw = (text: string, x: number, y: number, size = 9.5): string =>
  `q 0.1 0.2 0.3 rg BT /F${Number(size > 10)} ${size} Tf 1 0 0 1 ${x} ${y} Tm [(${text.replaceAll('e', 'e)-4.5(')})] TJ ET Q`;

/** Two columns of prose over a ruled table. */
function pageContent(): string {
  const prose = Array.from({ length: 48 }, (_, i) =>
    draw(LINES[i % 6], 30.5 + (i < 24 ? 0 : 460), 560 - (i % 24) * 13.3, i % 12 ? 9.5 : 13.2),
  );
  const table = CELLS.map((cell, i) => {
    const [x, y] = [50.2 + (i % 3) * 150, 180.4 - Math.floor(i / 3) * 16];
    return `${draw(cell, x, y)} ${x} ${y - 4} 140 0.5 re f ${x} 20 m ${x} 30 ${x + 9} 30 ${x + 9} 20 c S`;
  });
  return [...prose, ...table].join('\n');
}

/** PDFium rebuilds the table of offsets that this leaves out. */
async function practicePdf(): Promise<Uint8Array<ArrayBuffer>> {
  const content = await new Response(
    new Blob([pageContent()]).stream().pipeThrough(new CompressionStream('deflate')),
  ).blob();
  const font = (name: string): string => `<</Type/Font/Subtype/Type1/BaseFont/${name}/Encoding/WinAnsiEncoding>>`;
  const page = `<</Type/Page/Parent 2 0 R/MediaBox[0 0 960.5 595.3]/Contents 3 0 R/Resources<</Font<</F0${font('Helvetica')}/F1${font('Times-Bold')}>>>>>>`;
  const pages = Array.from({ length: PAGES }, (_, i) => i + 4);
  const objects = [
    ['<</Type/Catalog/Pages 2 0 R>>'],
    [`<</Type/Pages/Count ${PAGES}/Kids[${pages.map((number) => `${number} 0 R`).join(' ')}]>>`],
    [`<</Filter/FlateDecode/Length ${content.size}>>stream\n`, content, '\nendstream'],
    ...pages.map(() => [page]),
  ];
  const body = objects.flatMap((pieces, i) => [`${i + 1} 0 obj\n`, ...pieces, '\nendobj\n']);
  return new Uint8Array(await new Blob(['%PDF-1.7\n', ...body, 'trailer<</Root 1 0 R>>']).arrayBuffer());
}

/**
 * Reads a made-up PDF and throws the result away. That loads the PDF engine and has the browser compile the reader
 * and the analyser now, rather than on the cores that the first drop needs.
 */
export async function warmUp(): Promise<void> {
  const source = { bytes: await practicePdf() };
  for (let round = 0; round < ROUNDS; round++)
    await derive({ id: '', path: 'Glassworld 2024/contract.pdf', columns: {}, source, ocr: [] });
}
