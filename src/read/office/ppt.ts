import { heading, paragraph, placed, reading, withoutRepeatedMargins } from '../blocks.ts';
import { openCompound, streamOf, viewOf } from '../compound.ts';
import { lockedForGood } from '../failure.ts';
import type { Block, Reading } from '../types.ts';
import { titleFirst } from './slides.ts';

// PowerPoint 97 to 2003. Names and offsets are those of Microsoft's [MS-PPT].

const TYPE = {
  slideAtom: 1007,
  slidePersistAtom: 1011,
  textHeaderAtom: 3999,
  textCharsAtom: 4000,
  textBytesAtom: 4008,
  cString: 4026,
  headersFooters: 4057,
  slideListWithText: 4080,
  binaryTagData: 5003,
  comment: 12000,
};
const LIST = { slides: 0, notes: 2 };
const TITLE_TEXT_TYPES = [0, 6];
const ENCRYPTED = 0xf3d1c4df;

interface PptRecord {
  type: number;
  instance: number;
  container: boolean;
  body: Uint8Array;
}

export function readPpt(bytes: Uint8Array): Reading {
  const streams = openCompound(bytes);
  const user = viewOf(streamOf(streams, 'Current User'));
  if (user.getUint32(12, true) === ENCRYPTED) throw lockedForGood();
  const { document, object } = latestObjects(streamOf(streams, 'PowerPoint Document'), user.getUint32(16, true));

  /** The slides or notes pages by their ID. Their text is partly in the list and partly in their own drawing. */
  function pages(list: number): Map<number, PptRecord[]> {
    const found = new Map<number, PptRecord[]>();
    let page: PptRecord[] = [];
    const listed = inside(document).find(({ type, instance }) => type === TYPE.slideListWithText && instance === list);
    for (const record of listed ? inside(listed) : []) {
      if (record.type !== TYPE.slidePersistAtom) page.push(record);
      else found.set(numberAt(record, 12), (page = [object(numberAt(record, 0))]));
    }
    return found;
  }

  const notes = pages(LIST.notes);
  const slides = [...pages(LIST.slides).values()].flatMap((records, index) => {
    const atom = inside(records[0]).find(({ type }) => type === TYPE.slideAtom);
    const spoken = placed(textIn((atom && notes.get(numberAt(atom, 16))) ?? []), { part: 'notes' });
    return placed([...titleFirst(textIn(records)), ...spoken], { slide: index + 1 });
  });
  const footers = textIn(inside(document).filter(({ type }) => type === TYPE.headersFooters));
  return reading(withoutRepeatedMargins([...slides, ...footers]));
}

/** Each save appends to the file, so older versions of slides remain in it. The chain of edits says which are current. */
function latestObjects(stream: Uint8Array, lastEdit: number): { document: PptRecord; object(id: number): PptRecord } {
  const offsets = new Map<number, number>();
  for (
    let at = lastEdit, before = Infinity;
    at > 0 && at < before;
    before = at, at = numberAt(recordAt(stream, at), 8)
  ) {
    const directory = recordAt(stream, numberAt(recordAt(stream, at), 12));
    for (let entry = 0; entry < directory.body.length; entry += 4) {
      const run = numberAt(directory, entry);
      for (let n = 0, id = run & 0xfffff; n < run >>> 20; n++, id++) {
        entry += 4;
        if (!offsets.has(id)) offsets.set(id, numberAt(directory, entry));
      }
    }
  }
  const object = (id: number): PptRecord => recordAt(stream, offsets.get(id) ?? stream.length);
  return { document: object(numberAt(recordAt(stream, lastEdit), 16)), object };
}

function recordAt(bytes: Uint8Array, at: number): PptRecord {
  const view = viewOf(bytes);
  const flags = view.getUint16(at, true);
  const body = bytes.subarray(at + 8, at + 8 + view.getUint32(at + 4, true));
  const type = view.getUint16(at + 2, true);
  return { type, instance: flags >> 4, container: (flags & 15) === 15 || type === TYPE.binaryTagData, body };
}

function inside({ body }: PptRecord): PptRecord[] {
  const records: PptRecord[] = [];
  for (let at = 0; at + 8 <= body.length; at += 8 + records[records.length - 1].body.length)
    records.push(recordAt(body, at));
  return records;
}

function numberAt(record: PptRecord, offset: number): number {
  return viewOf(record.body).getUint32(offset, true);
}

function textIn(records: PptRecord[], parent?: number): Block[] {
  let title = false;
  return records.flatMap((record) => {
    const { type, instance, body } = record;
    if (record.container) return textIn(inside(record), type);
    if (type === TYPE.textHeaderAtom) title = TITLE_TEXT_TYPES.includes(numberAt(record, 0));
    if (type === TYPE.cString && parent === TYPE.headersFooters) return paragraph(wide(body), { part: 'footer' });
    if (type === TYPE.cString && parent === TYPE.comment && instance === 1)
      return paragraph(wide(body), { part: 'comment' });
    if (type !== TYPE.textCharsAtom && type !== TYPE.textBytesAtom) return [];
    const text = wide(type === TYPE.textCharsAtom ? body : Uint16Array.from(body));
    // A lone asterisk stands for a field, such as the slide's number.
    if (text === '*') return [];
    return title ? heading(text, 1) : text.split('\r').flatMap((line) => paragraph(line));
  });
}

function wide(characters: Uint8Array | Uint16Array): string {
  return new TextDecoder('utf-16le').decode(characters);
}
