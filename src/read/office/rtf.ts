import { paragraph, reading, textOf, withoutRepeatedMargins } from '../blocks.ts';
import { Unreadable } from '../failure.ts';
import type { Block, Place, Reading } from '../types.ts';
import { convert } from './anydoc.ts';

/** A control word with its number, an escaped character, a brace, or a run of text. */
const TOKEN = /(?:\\\*\s*)?\\([a-zA-Z]+)(-?\d+)? ?|\\'..|\\[^]|[{}]|[^\\{}]+/y;
/** anydoc drops these or runs them into the text. It keeps footnotes apart, so each is handed to it as a marked one. */
const ASIDES: [RegExp, NonNullable<Place['part']>][] = [
  [/^header[lrf]?$/, 'header'],
  [/^footer[lrf]?$/, 'footer'],
  [/^annotation$/, 'comment'],
  [/^shptxt$/, 'text box'],
];
const MARK = /@@aside(\d)@@/;
const CHARACTER_WORDS = /^(u|tab|e[mn]dash|[lr](dbl)?quote|bullet)$/;

export async function readRtf(bytes: Uint8Array): Promise<Reading> {
  const { body, notes } = await convert(prepare(bytes), 'rtf');
  return reading(withoutRepeatedMargins([...body, ...notes.flatMap(aside)]));
}

function aside(blocks: Block[]): Block[] {
  const text = textOf(blocks);
  const mark = MARK.exec(text);
  return paragraph(text.replace(MARK, ''), { part: mark ? ASIDES[Number(mark[1])][1] : 'footnote' });
}

/** Accepts tracked changes, and marks the text that stands outside the main flow. */
function prepare(bytes: Uint8Array): Uint8Array {
  // Widened, so that every byte is one character whatever the file's code page.
  const source = new TextDecoder('utf-16le').decode(Uint16Array.from(bytes));
  const output: string[] = [];
  /** For each open group, whether its text is deleted. */
  const deleted = [false];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(source); match; match = TOKEN.exec(source)) {
    const [token, word = '', number] = match;
    const top = deleted.length - 1;
    if (token === '{') deleted.push(deleted[top]);
    else if (token === '}') deleted.pop();
    else if (word === 'deleted' || word === 'plain') deleted[top] = word === 'deleted' && number !== '0';
    else if (deleted[top] && (!word || CHARACTER_WORDS.test(word))) continue;

    const kind = word ? ASIDES.findIndex(([pattern]) => pattern.test(word)) : -1;
    if (kind >= 0) output.push(`\\footnote\\pard @@aside${kind}@@`);
    // The second copy of a shape, for older programs.
    else if (word === 'shprslt') output.push('\\*\\unread ');
    else if (word === 'bin') TOKEN.lastIndex += Math.max(Number(number) || 0, 0);
    else output.push(token);
  }
  if (deleted.length > 1) throw new Unreadable('damaged', 'This file is cut short. Get a fresh copy and add it again.');
  const text = output.join('');
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}
