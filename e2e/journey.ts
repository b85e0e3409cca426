import { PDFDocument, StandardFonts } from 'pdf-lib';

/** The main journey's questions, and a phrase from the passage that answers each. */
export const STAND = { query: '4-C-12', answer: 'Harbour Looms' };
export const PARAPHRASE = { query: 'where can my dog drink', answer: 'Water bowls' };

/** One section a page. The wrong stands come first and are named more often, so that only an exact match passes. */
const SECTIONS = [
  ['Complaints', 'Stand 4C13 lost power twice. Quill Robotics asked to leave 4C13, and was offered 4C120 in hall 4.'],
  ['Awards', 'The prize for the best design went to Harbour Looms on stand 4C12.'],
  ['Catering', 'Lunch queues were long on the second day, so a third kitchen opens next year.'],
  ['Animals', 'Water bowls for thirsty pets and guide hounds are kept beside each entrance.'],
  ['Freight', 'Lorries must leave the loading bay within forty minutes of arrival.'],
  ['Payment', 'Invoices fall due thirty days after they are issued, and late ones bear interest.'],
];

export async function showReport(): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const [plain, bold] = await Promise.all(
    [StandardFonts.Helvetica, StandardFonts.HelveticaBold].map((font) => pdf.embedFont(font)),
  );
  for (const [heading, text] of SECTIONS) {
    const page = pdf.addPage();
    page.drawText(heading, { x: 60, y: 740, size: 18, font: bold });
    page.drawText(text, { x: 60, y: 700, size: 11, font: plain, maxWidth: 460, lineHeight: 15 });
  }
  return pdf.save();
}
