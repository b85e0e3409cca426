import { readFileSync } from 'node:fs';
import { PageSizes } from 'pdf-lib';
import { BRAND, INK, startPdf, wrap } from './pdf.ts';

const [WIDTH, HEIGHT] = PageSizes.A4;
const MARGIN = 64;
const LEADING = 1.4;

/** By the number of # signs that open a block. */
const STYLES = [
  { size: 10.5, before: 8 },
  { size: 20, before: 0 },
  { size: 13, before: 16 },
];

/** The Markdown file `text/NAME.md`, with each {placeholder} filled in. */
export function fillTemplate(name: string, values: Record<string, string | number>): string {
  return readFileSync(new URL(`text/${name}.md`, import.meta.url), 'utf8').replace(/\{(\w+)\}/g, (_, key: string) => {
    if (!(key in values)) throw new Error(`${name}.md asks for {${key}}, which has no value.`);
    return String(values[key]);
  });
}

/** Sets headings and paragraphs on A4 pages. A heading stays with its paragraph. */
export async function typeset(markdown: string): Promise<Uint8Array> {
  const { pdf, regular, bold } = await startPdf();
  let page = pdf.addPage(PageSizes.A4);
  let y = HEIGHT - MARGIN;
  let afterHeading = false;
  for (const block of markdown.trim().split(/(?:\r?\n){2}/)) {
    const level = /^#*/.exec(block)![0].length;
    const { size, before } = STYLES[level];
    const font = level ? bold : regular;
    const lines = wrap(block.slice(level).trim(), font, size, WIDTH - 2 * MARGIN);
    const needed = level ? 110 : before + lines.length * size * LEADING;
    if (!afterHeading && y - needed < MARGIN) {
      page = pdf.addPage(PageSizes.A4);
      y = HEIGHT - MARGIN;
    }
    y -= before;
    for (const line of lines) {
      y -= size * LEADING;
      page.drawText(line, { x: MARGIN, y, size, font, color: level ? BRAND : INK });
    }
    afterHeading = level > 0;
  }
  pdf.getPages().forEach((each, position) => {
    each.drawRectangle({ x: 0, y: HEIGHT - 14, width: WIDTH, height: 14, color: BRAND });
    const footer = `Larkfield Exhibitions Ltd, page ${position + 1}`;
    each.drawText(footer, { x: MARGIN, y: 32, size: 8, font: regular, color: BRAND });
  });
  return pdf.save();
}
