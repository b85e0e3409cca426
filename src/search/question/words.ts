import { fold } from '../../text/fold.ts';
import { isStopWord } from '../../text/rules/words.ts';
import type { Question, Word } from './types.ts';

const FIELDS = 'show|year|type|file|stand|booth|hall|company|ref|clause';
const [OPEN, CLOSE] = ['["“„«]', '["”“»]'];
const QUOTED = `${OPEN}([^"“”«»]*)${CLOSE}`;
/** `field:value`, a quotation that may be excluded, or anything else up to a space. Every input matches. */
const PIECE = new RegExp(String.raw`(${FIELDS}):(?:${QUOTED}|(\S+))|(-?)${QUOTED}|\S+`, 'giu');

function wordAt(raw: string, start: number): Word {
  const text = /^['’]\d\d\W*$/.test(raw)
    ? `20${raw.slice(1, 3)}`
    : (/[\p{L}\p{N}_§](?:.*[\p{L}\p{M}\p{N}_])?/su.exec(raw)?.[0] ?? raw);
  return { text, folded: fold(text), start, end: start + raw.length };
}

export function splitWords(query: string): Word[] {
  return [...query.matchAll(PIECE)].flatMap((match, n): Word[] => {
    const {
      0: raw,
      1: field,
      2: quotedValue,
      3: value,
      4: minus,
      5: quoted,
      index: start,
    } = match as RegExpExecArray & (string | undefined)[];
    const end = start + raw.length;
    if (field)
      return [{ ...wordAt(quotedValue ?? value, start), end, field: field.toLowerCase().replace('booth', 'stand') }];
    if (quoted === undefined) return [{ ...wordAt(raw, start), ...(/^-\p{L}{2}/u.test(raw) && { excluded: true }) }];
    if (minus) return [{ ...wordAt(quoted, start), end, excluded: true }];
    const inner = [...quoted.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
      ...wordAt(text, start + 1 + index),
      quote: n,
    }));
    return inner.map((word, i) => ({
      ...word,
      start: i === 0 ? start : word.start,
      end: i === inner.length - 1 ? end : word.end,
    }));
  });
}

/** Cuts a word in two where `at` gives a place, as in "hall4". */
export function cutWords(words: Word[], at: (folded: string) => number | undefined): Word[] {
  return words.flatMap((word) => {
    const cut = word.field || word.excluded || word.text.length !== word.folded.length ? undefined : at(word.folded);
    if (!cut) return [word];
    const piece = (text: string, start: number, end: number): Word => ({
      ...word,
      text,
      folded: fold(text),
      start,
      end,
    });
    return [
      piece(word.text.slice(0, cut), word.start, word.start + cut),
      piece(word.text.slice(cut), word.start + cut, word.end),
    ];
  });
}

export const isFree = (word: Word | undefined): word is Word => word !== undefined && !word.taken && !word.field;

/** Free, and not in quotation marks, which keep a word from being read as a filter. */
export const isPlain = (word: Word): boolean => isFree(word) && word.quote === undefined;

export const isMark = (word: Word): boolean => !/[\p{L}\p{N}]/u.test(word.text);

export const isContent = (word: Word): boolean => !isMark(word) && !word.stop && !isStopWord(word.text);

/** The words that no reader has taken and that mean something. */
export const leftOver = ({ words }: Question): Word[] => words.filter((word) => isFree(word) && isContent(word));

export function take(words: Word[]): Word[] {
  for (const word of words) word.taken = true;
  return words;
}

export function release(words: Word[]): void {
  for (const word of words) delete word.taken;
}

export const foldedTextOf = (words: Word[]): string => words.map(({ folded }) => folded).join(' ');

export const textOf = (words: Word[]): string => words.map(({ text }) => text).join(' ');

/** Every run of up to `longest` free words, the longest first and, among equals, the last. */
export function freeRuns(words: Word[], longest: number): Word[][] {
  const runs: Word[][] = [];
  for (let length = Math.min(longest, words.length); length > 0; length--) {
    for (let start = words.length - length; start >= 0; start--) {
      const run = words.slice(start, start + length);
      if (run.every(isFree)) runs.push(run);
    }
  }
  return runs;
}

/** The query with `text` in the place of these words. */
export function rewrite(query: string, words: Word[], text = ''): string {
  const sorted = words.toSorted((a, b) => b.start - a.start);
  return sorted
    .reduce(
      (rest, { start, end }, i) => `${rest.slice(0, start)} ${i === sorted.length - 1 ? text : ''} ${rest.slice(end)}`,
      query,
    )
    .replace(/\s+/g, ' ')
    .trim();
}
