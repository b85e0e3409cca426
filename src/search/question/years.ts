import { isYear } from '../../passages/editions.ts';
import type { Scope } from '../scopes.ts';
import type { Question, Word } from './types.ts';
import { freeRuns, isPlain, take, textOf } from './words.ts';

/** Past this many words a question is prose, and a year in it filters only if the library has that edition. */
const LOOK_UP_LENGTH = 12;

/** The words that may come before a year, and the editions that they ask for. */
const CUES: Record<string, (edition: number, year: number) => boolean> = {
  since: (edition, year) => edition >= year,
  after: (edition, year) => edition > year,
  before: (edition, year) => edition < year,
  until: (edition, year) => edition <= year,
};
const PLAIN_CUE = /^(?:in|for|from|between|to|\p{Pd})$/u;

function addFilter(question: Question, label: string, words: Word[], wanted: (edition: number) => boolean): void {
  question.filters.push({
    kind: 'year',
    label,
    words: take(words),
    test: ({ year }) => (year ? wanted(year) : undefined),
  });
}

/** "in 2024", "2023 and 2024", "2022 to 2024", "2022-2024", "since 2022", `year:2024`. */
export function readYears(question: Question, scopes: Scope[]): void {
  const { words } = question;
  const isLookUp = words.length <= LOOK_UP_LENGTH && (question.stands.length > 0 || scopes.some(({ year }) => year));
  const isEdition = (text: string): boolean =>
    isYear(text) && (isLookUp || scopes.some(({ year }) => year === Number(text)));
  const found = words.filter(
    (word) => word.field === 'year' || (isPlain(word) && word.text.split(/\p{Pd}/u).every(isEdition)),
  );
  if (found.length === 0) return;
  const isCue = ({ folded }: Word): boolean => PLAIN_CUE.test(folded) || Object.hasOwn(CUES, folded);
  const cues = words.filter((word, i) => isPlain(word) && isCue(word) && found.includes(words[i + 1]));
  const years = [...new Set(found.flatMap(({ text }) => text.split(/\p{Pd}/u).map(Number)))];
  const [first, last] = [Math.min(...years), Math.max(...years)];

  const open = cues.find(({ folded }) => Object.hasOwn(CUES, folded))?.folded;
  const isRange =
    years.length > found.length || (years.length === 2 && cues.some(({ folded }) => !/^(?:in|for|from)$/.test(folded)));
  const all = [...cues, ...found];
  if (isRange) addFilter(question, `${first} to ${last}`, all, (edition) => edition >= first && edition <= last);
  else if (open) addFilter(question, `${open} ${first}`, all, (edition) => CUES[open](edition, first));
  else addFilter(question, found.map(({ text }) => text).join(' and '), all, (edition) => years.includes(edition));
}

/** "last year" and "this year", where the library has that edition or the question is a look-up. Otherwise they are words. */
export function readRelativeYear(question: Question, scopes: Scope[], thisYear: number): void {
  const { stands, hall, company, filters } = question;
  if (filters.some(({ kind }) => kind === 'year')) return;
  const isLookUp = stands.length > 0 || hall !== undefined || company !== undefined;
  for (const run of freeRuns(question.words, 2).filter((words) => words.every(isPlain))) {
    const ago = ['this year', 'last year'].indexOf(
      textOf(run)
        .toLowerCase()
        .replace(/['’]s$/, ''),
    );
    const year = thisYear - ago;
    if (ago >= 0 && (isLookUp || scopes.some((scope) => scope.year === year)))
      return addFilter(question, String(year), run, (edition) => edition === year);
  }
}
