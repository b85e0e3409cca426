import { PDFDocument, rgb, StandardFonts, type PDFFont } from 'pdf-lib';

export const INK = rgb(0.11, 0.13, 0.17);
export const BRAND = rgb(0.08, 0.3, 0.42);

export interface Canvas {
  pdf: PDFDocument;
  regular: PDFFont;
  bold: PDFFont;
}

/** An empty PDF with no dates in it, so that the same input always gives the same bytes. */
export async function startPdf(): Promise<Canvas> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  return {
    pdf,
    regular: await pdf.embedFont(StandardFonts.Helvetica),
    bold: await pdf.embedFont(StandardFonts.HelveticaBold),
  };
}

export function wrap(text: string, font: PDFFont, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && font.widthOfTextAtSize(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
