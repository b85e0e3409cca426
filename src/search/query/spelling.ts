import { distance } from 'fastest-levenshtein';
import type { PassageIndex } from '../../index/passage-index.ts';
import { phraseOf } from '../../text/analyse.ts';
import { fold } from '../../text/fold.ts';

const COMPLETIONS = 4;
const SHORTEST_CORRECTED = 5;
/** What a half-typed ending still lacks: "rebooki" is longer than its stem, so no term starts with it. */
const ENDINGS = ['g', 'ng', 'n', 'on', 'ion', 'tion', 't', 'nt', 'ent', 'd', 'y', 'ty', 'e', 'l', 's'];

const LONG_ENDINGS = ['ation', 'ations', 'ment', 'ments', 'ance', 'ence', 'ility'];

export const commonestFirst = (terms: Map<string, number>): string[] =>
  [...terms].sort(([a, inA], [b, inB]) => inB - inA || (a < b ? -1 : 1)).map(([term]) => term);

const isWordTerm = (term: string): boolean => /^\p{L}+$/u.test(term);

/** The library's commonest words that start with a word that is still being typed. */
export function completionsOf(index: PassageIndex, typed: string): string[] {
  const terms = index.terms(fold(typed), isWordTerm);
  for (const term of ENDINGS.map((ending) => phraseOf(typed + ending)))
    if (index.count(term) > 0) terms.set(term, index.count(term));
  return commonestFirst(terms).slice(0, COMPLETIONS);
}

/** Edits between two strings, where swapping two neighbours is one. */
export function slips(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const swapped = a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2);
  return Math.min(distance(a, b), 1 + distance(swapped, b));
}

/** A slip in an ending keeps the stemmer from taking that off, so "relocaton" is nowhere near the term "reloc". */
export function correctedEnding(index: PassageIndex, word: string): string | undefined {
  const mended = LONG_ENDINGS.flatMap((ending) =>
    [-1, 0, 1].map((extra) => word.slice(0, -ending.length - extra) + ending),
  );
  return mended
    .filter((it) => it.length > SHORTEST_CORRECTED + 2 && slips(word, it) === 1)
    .map(phraseOf)
    .find((term) => index.count(term) > 0);
}

/** The library's word that a term it lacks is most likely a slip for. People seldom get the first letter wrong. */
export function correctionOf(index: PassageIndex, term: string): string | undefined {
  if (term.length < SHORTEST_CORRECTED || !isWordTerm(term)) return undefined;
  const allowed = term.length >= 9 ? 2 : 1;
  const near = index.terms(
    term[0],
    (it) => Math.abs(it.length - term.length) <= allowed && slips(term, it) <= allowed && isWordTerm(it),
  );
  return commonestFirst(near).sort((a, b) => slips(term, a) - slips(term, b))[0];
}
