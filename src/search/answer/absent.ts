import { both, isEmpty } from '../../index/sets.ts';
import type { PassageSet } from '../../index/shelf.ts';
import { printedForms } from '../names.ts';
import type { Named, Question } from '../question/types.ts';
import { rewrite } from '../question/words.ts';
import { editionLabel, scopesOf } from '../scopes.ts';
import { locateAll } from '../hits/sources.ts';
import { slips } from '../query/spelling.ts';
import type { Answer, Corpus, Offer } from '../types.ts';

const MOST_OFFERS = 6;

/** Codes of one field that are a slip away from an absent one. They are offers, never matches. */
export async function nearCodes(
  corpus: Corpus,
  { query }: Question,
  asked: Named,
  field: string,
  within?: PassageSet,
): Promise<Offer[]> {
  const { index } = corpus;
  const term = field + asked.key;
  const gap = (other: string): number =>
    Math.abs(Number(/\d+(?=\D*$)/.exec(other)?.[0]) - Number(/\d+(?=\D*$)/.exec(term)?.[0])) || 0;
  const isSwap = (other: string): boolean => [...other].sort().join('') === [...term].sort().join('');
  const isNear = (other: string): boolean =>
    other !== term && Math.abs(other.length - term.length) <= 1 && slips(term, other) <= 1;
  const near = [...index.terms(field + asked.key.charAt(0), isNear).keys()]
    .sort((a, b) => Number(isSwap(b)) - Number(isSwap(a)) || gap(a) - gap(b) || (a < b ? -1 : 1))
    .slice(0, 60)
    .filter((other) => !isEmpty(both(index.holding([other]), within)));
  const code = asked.words.filter((word) => asked.typed.includes(word.text));
  const labels = await printedForms(corpus, near.slice(0, MOST_OFFERS), within);
  return labels.map((label) => ({
    label,
    query: rewrite(query, code, code[0]?.field ? `${code[0].field}:"${label}"` : label),
  }));
}

/** The other editions that hold what was asked for. */
export function otherEditions(corpus: Corpus, question: Question, holders: PassageSet): Offer[] {
  const dropped = [
    ...question.filters.flatMap(({ words }) => words),
    ...(question.stands.length > 0 ? (question.hall?.words ?? []) : []),
  ];
  if (dropped.length === 0) return [];
  const bare = rewrite(question.query, dropped);
  const offers = locateAll(corpus, holders).map(({ scope }) => {
    const filters = [scope.show && `show:"${scope.show.replaceAll('"', '')}"`, scope.year && `year:${scope.year}`];
    return [editionLabel(scope), [bare, ...filters].filter(Boolean).join(' ')] as const;
  });
  return [...new Map(offers)].slice(0, MOST_OFFERS).map(([label, query]) => ({ label, query }));
}

/** "No stand 4C21 in the 2024 files", which must not be said of an edition with no files: the stand would seem to be free. */
export function absent(corpus: Corpus, { filters }: Question, what: string, near: Offer[], elsewhere: Offer[]): Answer {
  const labels = filters.map(({ label }) => label).join(' ');
  const hasFiles = !labels || scopesOf(corpus).some((scope) => filters.every((filter) => filter.test(scope)));
  const message = hasFiles
    ? `No ${what} in ${labels ? `the ${labels}` : 'these'} files`
    : `No file in the library is known to be of ${labels}`;
  return { kind: 'none', message, near, elsewhere };
}
