import { stopwords } from '@orama/stopwords/english';
import { stem } from 'porter2';
import { fold, spellings } from '../fold.ts';
import type { Token } from '../types.ts';

const STOP_WORDS = new Set([...stopwords, 'a']);

export const isStopWord = (word: string): boolean => STOP_WORDS.has(fold(word));

/** The tokens of one run of letters that starts at `start`. */
export function wordTokens(word: string, start: number, extra = false): Token[] {
  const end = start + word.length;
  return spellings(word).map((spelling, i) => {
    const stop = STOP_WORDS.has(spelling);
    return { term: stop ? spelling : stem(spelling), kind: stop ? 'stop' : 'word', start, end, extra: extra || i > 0 };
  });
}

/** Most chunks are one word in plain letters, which no other rule need look at. */
export const readPlainWord = (chunk: string): Token[] | undefined =>
  /^[A-Za-z]+$/.test(chunk) ? wordTokens(chunk, 0) : undefined;

/** Splits at every mark. Takes whatever the other rules leave. */
export function readWords(chunk: string): Token[] {
  const text = chunk.replace(/(?<=\p{L})['’](?:s|t|d|ll|re|ve)$/iu, '');
  const pieces = [...text.matchAll(/[\p{L}\p{M}\p{Cf}]+|\p{N}+/gu)].filter(([piece]) =>
    /[\p{L}\p{N}]/u.test(fold(piece)),
  );
  const joined = pieces.map(([piece]) => piece).join('');
  const whole = (extra: boolean): Token[] =>
    wordTokens(joined, 0, extra).map((token) => ({ ...token, end: text.length }));
  // Initials are one word: "S.A." is found by "sa", and "H&M" is no match for every lone "m".
  if (pieces.length > 1 && /^\p{L}(?:[.&]\p{L})+$/u.test(text)) return whole(false);

  const tokens = pieces.flatMap(({ 0: piece, index }): Token[] =>
    /\p{N}/u.test(piece)
      ? [{ term: fold(piece), kind: 'number', start: index, end: index + piece.length, extra: false }]
      : wordTokens(piece, index),
  );
  // "co-exhibitor" is also written "coexhibitor", and "O'Brien" typed "obrien".
  const closesUp = pieces.length === 2 && /^\p{L}{1,3}[^./\p{L}\p{N}]\p{L}+$/u.test(text);
  return closesUp ? [...tokens, ...whole(true)] : tokens;
}
