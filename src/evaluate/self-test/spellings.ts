import { companyKeys } from '../../text/company.ts';
import { fold } from '../../text/fold.ts';
import type { Case } from './cases.ts';

/** The runs of letters and of digits in a text: 4, C and 12. */
export const runsOf = (text: string): string[] => text.match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];

/** How a person asks for a code. A stand such as 744 or B could be anything, unless the word "stand" comes with it. */
function ask(kind: Case['kind'], code: string): string {
  return kind === 'stand' && !(/\p{L}/u.test(code) && /\d/.test(code)) ? `stand ${code}` : code;
}

/** The queries that must find a case: as it is printed first, then as people also type it. */
export function queriesFor({ kind, printed, prime }: Pick<Case, 'kind' | 'printed' | 'prime'>): string[] {
  const name = printed.replace(/\s+/g, ' ').trim();
  // Where prose alone names a company, only its legal form tells it from a word: "Orange" is not "Orange S.A.".
  if (kind === 'company') return [...new Set([name, fold(name), ...(prime ? companyKeys(name) : [])])];

  // Separators are all that a code without digits has.
  const others = /\d/.test(name) ? respell(runsOf(name)) : [name.toLowerCase()];
  return [...new Set([name, ...others].map((code) => ask(kind, code)))];
}

/** Closed up, with hyphens and, where it is as simple as 4 C 12 or SPN 0054, with spaces. */
function respell(runs: string[]): string[] {
  const isNumber = runs.map((run) => /\d/.test(run));
  // Two numbers in a row keep a separator: E1-1 is not E11.
  const closed = runs.map((run, at) => (isNumber[at] && isNumber[at - 1] ? `-${run}` : run)).join('');
  const isSimple = runs.length <= 3 && isNumber.every((number, at) => number !== isNumber[at - 1]);
  return [closed.toLowerCase(), runs.join('-'), ...(isSimple ? [runs.join(' ')] : [])];
}
