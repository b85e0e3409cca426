import { paragraph, placed, reading, withoutRepeatedMargins } from '../blocks.ts';
import { openCompound, streamOf, viewOf, writeCompound } from '../compound.ts';
import { Unreadable, lockedForGood } from '../failure.ts';
import type { Block, Place, Reading } from '../types.ts';
import { convert } from './anydoc.ts';

// Word 97 to 2003. anydoc reads the main text; this accepts tracked changes first, and reads the text that anydoc leaves
// out. Names and offsets are those of Microsoft's [MS-DOC].

const FIB = { version: 0x02, flags: 0x0a, storyLengths: 0x4c, plcfHdd: 0xf2, plcfBteChpx: 0xfa, clx: 0x1a2 };
const FLAG = { encrypted: 0x100, secondTable: 0x200 };
const FIRST_WORD_97 = 0xc0;
/** The stories in the order in which they follow the main text. Footnotes and endnotes come from anydoc. */
const STORIES = ['main', 'footnotes', 'margins', 'macros', 'comment', 'endnotes', 'text box', 'header'] as const;
/** Each section has these six, after the six that separate footnotes from the page. */
const MARGINS = ['header', 'header', 'footer', 'footer', 'header', 'footer'] as const;
const SPRM_DELETED = 0x0800;
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, undefined, 3];
const PAGE = 512;
/** It prints nothing, so it can stand in for a deleted character without moving any offset. */
const OPTIONAL_HYPHEN = 0x1f;
// eslint-disable-next-line no-control-regex -- A field's instruction lies between these marks.
const UNPRINTED = /\x13[^\x13-\x15]*[\x14\x15]|\x1f/g;

/** A stretch of the text, as bytes of the main stream. */
interface Piece {
  from: number;
  to: number;
  width: 1 | 2;
}

export async function readDoc(bytes: Uint8Array): Promise<Reading> {
  const streams = openCompound(bytes);
  const main = Uint8Array.from(streamOf(streams, 'WordDocument'));
  const fib = viewOf(main);
  const flags = fib.getUint16(FIB.flags, true);
  if (flags & FLAG.encrypted) throw lockedForGood();
  if (fib.getUint16(FIB.version, true) < FIRST_WORD_97) {
    throw new Unreadable('unsupported', 'This file is from Word 95 or earlier. Save it as DOCX and add that.');
  }
  const tables = streamOf(streams, flags & FLAG.secondTable ? '1Table' : '0Table');
  const table = (at: number): Uint8Array =>
    tables.subarray(fib.getUint32(at, true)).subarray(0, fib.getUint32(at + 4, true));

  const pieces = piecesOf(table(FIB.clx));
  const deleted = [...deletions(main, table(FIB.plcfBteChpx))];
  for (const [from, to] of deleted) blank(main, pieces, from, to);
  const accepted = deleted.length > 0 ? writeCompound(streams.set('WordDocument', main)) : bytes;
  const { body, notes } = await convert(accepted, 'doc');
  const footnotes = placed(notes.flat(), { part: 'footnote' });
  return reading(withoutRepeatedMargins([...body, ...footnotes, ...asides(main, pieces, numbers(table(FIB.plcfHdd)))]));
}

function numbers(bytes: Uint8Array): number[] {
  return Array.from({ length: Math.floor(bytes.length / 4) }, (_, index) => viewOf(bytes).getUint32(index * 4, true));
}

function piecesOf(clx: Uint8Array): Piece[] {
  let at = 0;
  while (clx[at] === 1) at += 3 + viewOf(clx).getUint16(at + 1, true);
  const list = clx.subarray(at + 5);
  const count = Math.floor((list.length - 4) / 12);
  const positions = numbers(list);
  return Array.from({ length: count }, (_, index) => {
    const place = viewOf(list).getUint32(4 * (count + 1) + 8 * index + 2, true);
    const width = place & 0x40000000 ? 1 : 2;
    const from = width === 1 ? (place & 0x3fffffff) / 2 : place;
    return { from, to: from + (positions[index + 1] - positions[index]) * width, width };
  });
}

/** The byte ranges whose character properties mark them as deleted. */
function* deletions(main: Uint8Array, index: Uint8Array): Generator<[number, number]> {
  const entries = numbers(index);
  for (const number of entries.slice((entries.length + 1) / 2)) {
    const page = main.subarray((number & 0x3fffff) * PAGE).subarray(0, PAGE);
    const [runs, bounds] = [page[PAGE - 1], numbers(page)];
    for (let run = 0; run < runs; run++) {
      const at = page[4 * (runs + 1) + run] * 2;
      if (at > 0 && marksDeleted(page.subarray(at + 1, at + 1 + page[at]))) yield [bounds[run], bounds[run + 1]];
    }
  }
}

function marksDeleted(properties: Uint8Array): boolean {
  for (let at = 0; at + 2 < properties.length;) {
    const sprm = viewOf(properties).getUint16(at, true);
    if (sprm === SPRM_DELETED) return (properties[at + 2] & 1) === 1;
    at += 2 + (OPERAND_BYTES[sprm >> 13] ?? 1 + properties[at + 2]);
  }
  return false;
}

/** Paragraph, cell and field marks stay, since the file's structure hangs on them. */
function blank(main: Uint8Array, pieces: Piece[], from: number, to: number): void {
  for (const piece of pieces) {
    for (let at = Math.max(from, piece.from); at < Math.min(to, piece.to); at += piece.width) {
      const character = main.subarray(at, at + piece.width);
      if (character[0] >= 0x1e || character[1] > 0) character.fill(0).fill(OPTIONAL_HYPHEN, 0, 1);
    }
  }
}

function asides(main: Uint8Array, pieces: Piece[], marginStarts: number[]): Block[] {
  // Streaming, for the reason that decode.ts gives.
  const decoders = { 1: new TextDecoder('windows-1252'), 2: new TextDecoder('utf-16le') };
  const text = pieces
    .map(({ from, to, width }) => decoders[width].decode(main.subarray(from, to), { stream: true }))
    .join('');
  let end = 0;
  return STORIES.flatMap((name, index) => {
    const story = text.slice(end, (end += viewOf(main).getUint32(FIB.storyLengths + 4 * index, true)));
    if (name === 'comment' || name === 'text box' || name === 'header') return paragraphs(story, name);
    if (name !== 'margins') return [];
    const starts = marginStarts.slice(MARGINS.length, -1);
    return starts.slice(1).flatMap((to, at) => paragraphs(story.slice(starts[at], to), MARGINS[at % MARGINS.length]));
  });
}

function paragraphs(story: string, part: Place['part']): Block[] {
  const printed = story.replace(UNPRINTED, '').replaceAll('\x1e', '-');
  return printed.split('\r').flatMap((line) => paragraph(line, { part }));
}
