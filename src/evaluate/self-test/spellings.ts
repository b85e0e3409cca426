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
export function queriesFor({ kind, printed }: Pick<Case, 'kind' | 'printed'>): string[] {
  const name = printed.replace(/\s+/g, ' ').trim();
  if (kind === 'company') return [...new Set([name, fold(name), ...companyKeys(name)])];

  const runs = runsOf(name);
  // Two numbers or two words in a row keep a separator: E1-1 is not E11.
  const isAlike = (at: number): boolean => /\d/.test(runs[at]) === /\d/.test(runs[at - 1]);
  const joinedBy = (mark: string): string =>
    runs.map((run, at) => (at === 0 ? '' : isAlike(at) ? '-' : mark) + run).join('');
  // Separators are all that a code without digits has, and a space sets only a short code's runs apart.
  const others = /\d/.test(name)
    ? [joinedBy('').toLowerCase(), joinedBy('-'), ...(runs.length <= 3 ? [joinedBy(' ')] : [])]
    : [name.toLowerCase()];
  return [...new Set([name, ...others].map((code) => ask(kind, code)))];
}
