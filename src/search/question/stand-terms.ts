import { codeKey } from '../../text/code-key.ts';
import { hallKey } from '../../text/hall-key.ts';
import { FIELD, spotTerm } from '../../text/terms.ts';
import { separatedSpellings } from './references.ts';

/** The codes that hold a stand together with its hall: `4C12` and `H4-C12` for C12 in hall 4. */
export const joinedKeys = (key: string, hall: string): string[] =>
  [hall, `H${hall}`].map((prefix) => codeKey(`${prefix} ${key}`));

/** A spreadsheet drops the zeros before a number, so one year's 0412 is the next one's 412. */
function otherPaddings(key: string): string[] {
  const bare = /^0*([1-9][\d.]*)$/.exec(key)?.[1];
  return bare ? ['', '0', '00', '000'].map((zeros) => zeros + bare).filter((it) => it !== key) : [];
}

/** The ways in which a list may write the stand that was asked for, as `spot:` or `stand:` terms, the surest first. */
export function standTerms(key: string, hall?: string): string[][] {
  if (hall) {
    const joined = joinedKeys(key, hall).flatMap((it) => [spotTerm(hall, it), spotTerm(undefined, it)]);
    return [
      [spotTerm(hall, key), ...joined],
      otherPaddings(key).map((it) => spotTerm(hall, it)),
      [spotTerm(undefined, key)],
    ];
  }
  // "4C12" may be listed as hall 4, stand C12; "B3.410" as hall B3, stand 410; "A1010" as A1.010.
  const [, ownHall, rest] =
    /^(\d{1,2}(?:\.\d)?)(\p{L}.*\d.*)$/u.exec(key) ?? /^(\p{L}?\d{1,2})\.(\d{3,}.*)$/u.exec(key) ?? [];
  return [
    [FIELD.stand + key, ...(rest ? [spotTerm(hallKey(ownHall), rest)] : [])],
    [...separatedSpellings(key), ...otherPaddings(key)].map((it) => FIELD.stand + it),
  ];
}
