import type { Word } from './types.ts';

const RIGHT_TO_LEFT = /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const UNSPACED = /[\u0e00-\u0eff\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60]/;

export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** Whether two pieces of text meet in a script that has no spaces, as Chinese, Japanese and Thai have none. */
export function isUnspaced(before: string, after: string): boolean {
  return after.charCodeAt(0) >= 0xe00 && UNSPACED.test(after[0]) && UNSPACED.test(before.slice(-1));
}

/** Puts a line's words, given from left to right, in the order in which they are read. */
export function inLogicalOrder(words: Word[]): Word[] {
  const backward = words.filter((word) => isRightToLeft(word.text)).length;
  if (backward === 0) return words;
  const isForward = (word: Word): boolean => !isRightToLeft(word.text) && /\p{L}/u.test(word.text);
  return backward >= words.filter(isForward).length
    ? reverseStretches(words.toReversed(), isForward)
    : reverseStretches(words, (word) => isRightToLeft(word.text));
}

function reverseStretches(words: Word[], belongs: (word: Word) => boolean): Word[] {
  const ordered: Word[] = [];
  let start = 0;
  for (const word of words) {
    if (belongs(word)) ordered.splice(start, 0, word);
    else start = ordered.push(word);
  }
  return ordered;
}
