import { phraseOf } from '../text/analyse.ts';
import { codeKey } from '../text/code-key.ts';
import { fold, squash } from '../text/fold.ts';
import { FIELD } from '../text/terms.ts';
import { printedForms } from './names.ts';
import { isIntent, topicOf } from './question/intent.ts';
import type { Question, Word } from './question/types.ts';
import { isContent, rewrite, textOf } from './question/words.ts';
import { type Scope, scopesOf } from './scopes.ts';
import { commonestFirst } from './query/spelling.ts';
import type { Corpus, Suggestion } from './types.ts';

const MOST = { company: 4, stand: 4, show: 2 };
const LONGEST_QUESTION = 10;

/** Companies, stands and shows that start with the last words typed. */
export async function suggest(corpus: Corpus, question: Question): Promise<Suggestion[]> {
  const { query, words, company, stands, hall, clause, filters } = question;
  const last = words.at(-1);
  if (!last || last.field || last.excluded || last.end < query.length || words.length > LONGEST_QUESTION) return [];
  const understood = [hall, clause, ...filters.filter(({ kind }) => kind !== 'show' || /\d/.test(last.text))];
  if (understood.some((it) => it?.words.includes(last))) return [];
  // A name or code that has been recognised is completed as a whole, not from its last word.
  const ending = [company, ...stands].find((it) => it?.words.includes(last));
  const whole = ending?.words.filter(({ text }) => ending.typed.includes(text));
  const tails = (whole ? [whole] : [3, 2, 1].map((length) => words.slice(-length))).filter(
    (tail) => tail.length > 0 && isContent(tail[0]) && textOf(tail).length > 1,
  );
  /** The longest tail of the question that has completions. */
  const complete = (find: (text: string) => string[]): { tail: Word[]; found: string[] } =>
    tails.map((tail) => ({ tail, found: find(textOf(tail)) })).find(({ found }) => found.length > 0) ?? {
      tail: [],
      found: [],
    };

  const named = [
    ...(company?.keys ?? []).map((key) => FIELD.company + key),
    ...stands.map(({ key }) => FIELD.stand + key),
  ];
  const starting = (prefix: string, count: number): string[] =>
    commonestFirst(corpus.index.terms(prefix, (term) => !named.includes(term))).slice(0, count);
  // A show's name, or the last word of a sentence, is not the start of a company's.
  const isSettled =
    filters.some((filter) => filter.words.includes(last)) ||
    (words.length > 1 && isIntent(last)) ||
    (topicOf(question).length > 1 && corpus.index.count(phraseOf(last.text)) > 0);
  const companies = complete((text) =>
    isSettled && !text.includes(' ')
      ? []
      : starting(FIELD.company + fold(text).replace(/[^\p{L}\p{N}]+/gu, ' '), MOST.company),
  );
  const codes = complete((text) =>
    /\d/.test(text) && codeKey(text) ? starting(FIELD.stand + codeKey(text), MOST.stand) : [],
  );
  // "SC23" may have been read as a stand: the edition of that name is offered beside it.
  const namesOf = ({ show = '', aliases }: Scope): string[] => (/\d/.test(last.text) ? [show, ...aliases] : [show]);
  const allShows = [...new Set(scopesOf(corpus).flatMap(namesOf))].sort();
  const shows = complete((text) =>
    allShows
      .filter((show) => squash(show).startsWith(squash(text)) && squash(show) !== squash(text))
      .slice(0, MOST.show),
  );

  const offers = (kind: Suggestion['kind'], tail: Word[], labels: string[]): Suggestion[] =>
    [...new Set(labels)].map((label) => ({ kind, label, query: rewrite(query, tail, label) }));
  const [companyLabels, standLabels] = await Promise.all([
    printedForms(corpus, companies.found),
    printedForms(corpus, codes.found),
  ]);
  return [
    ...offers('show', shows.tail, shows.found),
    ...offers('company', companies.tail, companyLabels),
    ...offers('stand', codes.tail, standLabels),
  ];
}
