import { fold } from '../fold.ts';
import type { Token } from '../types.ts';

/** Scripts that leave no space between words, or join particles to them. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');

/**
 * Each character, and each pair of neighbours. A dictionary would cut a company's made-up name one way in the
 * file and another in the query; pairs find any stretch of it.
 */
export function readUnspaced(chunk: string): Token[] | undefined {
  if (!STARTS_UNSPACED.test(chunk)) return undefined;
  const characters = [...chunk.matchAll(/.\p{M}*/gu)].map(({ 0: character, index }): Token => ({
    term: fold(character),
    kind: 'word',
    start: index,
    end: index + character.length,
    extra: false,
  }));
  return characters.flatMap((token, i) => {
    const next = characters.at(i + 1);
    return next ? [token, { ...token, term: token.term + next.term, end: next.end, extra: true }] : [token];
  });
}
