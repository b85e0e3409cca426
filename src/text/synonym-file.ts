import type { SynonymGroup } from './types.ts';

const HEADER = '# One group a line: term, term, ... | added by | date (YYYY-MM-DD) | why';

const oneField = (text: string): string => text.replace(/[|\s]+/g, ' ').trim();
const byCodePoint = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
const inOrder = (a: string, b: string): number => byCodePoint(a.toLowerCase(), b.toLowerCase()) || byCodePoint(a, b);

/** Two groups are the same when they have the same terms, in any order and case. */
export const termsKey = ({ terms }: SynonymGroup): string =>
  terms
    .map((term) => term.toLowerCase())
    .sort()
    .join('\n');

/** One line a group, with terms and lines sorted the same on every machine, so that a change is a one-line diff. */
export function printSynonyms(groups: SynonymGroup[]): string {
  const lines = groups.map(({ terms, by, on, why }) => {
    const sorted = terms
      .map((term) => term.replace(/[,;#]/g, ' '))
      .map(oneField)
      .sort(inOrder);
    return [sorted.join(', '), by, on, why].map(oneField).join(' | ');
  });
  return [HEADER, ...lines.sort(inOrder)].map((line) => `${line.trimEnd()}\n`).join('');
}

/** Only the terms are required, separated by commas, semicolons or tabs. */
export function parseSynonyms(text: string): { groups: SynonymGroup[] } | { error: string } {
  const groups: SynonymGroup[] = [];
  for (const [i, raw] of text.split(/\r\n|[\r\n]/).entries()) {
    const line = raw.trim();
    if (!line || line.startsWith('#')) continue;
    const [list, by = '', on = '', ...why] = line.split('|');
    const terms = [...new Set(list.split(/[,;\t]/).map(oneField))].filter(Boolean);
    if (terms.length < 2) return { error: `Line ${i + 1} needs at least two terms, separated by commas: "${line}"` };
    groups.push({ terms, by: oneField(by), on: oneField(on), why: oneField(why.join(' ')) });
  }
  return { groups };
}
