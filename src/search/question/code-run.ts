import { isYear } from '../../passages/editions.ts';
import { isStopWord } from '../../text/rules/words.ts';
import type { Word } from './types.ts';
import { isFree } from './words.ts';

const hasDigit = (text: string): boolean => /\d/.test(text);

/** Whether `word` carries on the code so far, as in "4 C 12", "B 1 412", "20D- 106" and "8 C 09 A". */
function continues(code: string, { text }: Word, next?: Word): boolean {
  if (/^\p{Pd}$/u.test(text))
    return next !== undefined && !(/\p{L}\W*\d/u.test(code) && /\p{L}/u.test(next.text)) && !/\d{3}$/.test(code);
  if (/^\p{L}$/u.test(text))
    return text !== 'x' && (!/^[ai]$/.test(text) || !next || hasDigit(next.text) || isStopWord(next.text));
  if (!hasDigit(text) || isYear(text) || text.length > 6) return false;
  // After a whole code comes another: "M031 L030".
  const isWhole = /\p{L}\W*\d{2}|\d{3}/u.test(code);
  return !isWhole && (/^\p{L}?\d/u.test(text) || !hasDigit(code));
}

/**
 * The words from `start` on that spell one code. This goes by their look alone: asking the library would answer
 * "8 C 09 B", which it lacks, with "8 C 09".
 */
export function codeRun(query: string, words: Word[], start: number): Word[] {
  const first = words.at(start);
  if (!isFree(first)) return [];
  const isPrefix =
    /^\p{L}(?:\p{L}?\p{Pd}\p{L})?$/u.test(first.text) || (/^\p{L}{2,3}$/u.test(first.text) && !isStopWord(first.text));
  if (!hasDigit(first.text) && !isPrefix) return [];
  const run = [first];
  let code = first.text;
  for (let i = start + 1; run.length < 8 && isFree(words.at(i)); i++) {
    if (/[,;?!]/.test(query[words[i - 1].end - 1]) || !continues(code, words[i], words.at(i + 1))) break;
    run.push(words[i]);
    code += ` ${words[i].text}`;
  }
  return hasDigit(code) ? run : [];
}
