import { codeKey } from './code-key.ts';
import { HALL_WORD, NUMBER_WORD } from './cues.ts';

const HALL_WORDS = new RegExp(`(?<!\\p{L})${HALL_WORD}(?:\\s*${NUMBER_WORD})?(?!\\p{L})`, 'giu');

/** The canonical form of a hall: `Hall 002` and `2.0` are hall 2, but `9.1` is neither 9 nor 91. */
export function hallKey(printed: string): string {
  const key = codeKey(printed.replace(HALL_WORDS, ' ')) || codeKey(printed);
  return key.replace(/(?<![\d.])0+(?=\d)/g, '').replace(/\.0$/, '');
}

/** The hall that a stand's own code names: 4 for `4C12` and `H4-C12`, A1 for `A1.010`. */
const impliedHall = (stand: string): string | undefined =>
  /^[0H]?(\d{1,2})\p{L}\d/u.exec(stand)?.[1] ?? /^(\p{L}\d)\.\d{3}/u.exec(stand)?.[1];

/** The hall that a stand is indexed under: the one that its row gives, or else its code's. */
export const hallOf = ({ key, hall }: { key: string; hall?: string }): string | undefined =>
  hall ? hallKey(hall) : impliedHall(key);
