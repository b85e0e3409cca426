import { paragraph, placed } from '../blocks.ts';
import { openCompound, viewOf } from '../compound.ts';
import type { Block } from '../types.ts';
import { printedMargin } from './xlsx-asides.ts';

// Record types and offsets are those of Microsoft's [MS-XLS].
const RECORD = { header: 0x14, footer: 0x15, continue: 0x3c, obj: 0x5d, boundSheet: 0x85, txO: 0x1b6 };
const COMMENT_OBJECT = 0x19;

/** What SheetJS leaves out of an Excel 97 to 2003 workbook: text boxes, headers and footers. */
export function xlsAsides(bytes: Uint8Array, sheets: string[]): Block[] {
  const stream = openCompound(bytes).get('Workbook') ?? new Uint8Array();
  const view = viewOf(stream);
  const starts: number[] = [];
  const blocks: Block[] = [];
  let object = 0;
  /** A text box's characters follow it in further records. */
  let box = { text: '', length: 0 };

  for (let at = 0; at + 4 <= stream.length; at += 4 + view.getUint16(at + 2, true)) {
    const type = view.getUint16(at, true);
    const body = stream.subarray(at + 4, at + 4 + view.getUint16(at + 2, true));
    const sheet = (): string => sheets[starts.findLastIndex((start) => start <= at)];
    if (type === RECORD.boundSheet) starts.push(viewOf(body).getUint32(0, true));
    else if (type === RECORD.obj) object = body[4];
    else if (type === RECORD.txO && object !== COMMENT_OBJECT) box = { text: '', length: body[10] | (body[11] << 8) };
    else if (type === RECORD.continue && box.text.length < box.length) {
      box.text += characters(body);
      if (box.text.length >= box.length) blocks.push(...paragraph(box.text, { sheet: sheet(), part: 'text box' }));
    } else if (type === RECORD.header || type === RECORD.footer) {
      const part = type === RECORD.header ? 'header' : 'footer';
      blocks.push(...placed(printedMargin(characters(body.subarray(2)), part), { sheet: sheet() }));
    }
  }
  return blocks;
}

/** The first byte says whether characters take two bytes or one. */
function characters(body: Uint8Array): string {
  return new TextDecoder('utf-16le').decode(body[0] & 1 ? body.subarray(1) : Uint16Array.from(body.subarray(1)));
}
