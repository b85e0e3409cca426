import { DOCUMENT_TYPES, type DocumentType } from '../../passages/types.ts';
import { squash } from '../../text/fold.ts';
import type { Scope } from '../scopes.ts';
import { isYear } from './code-run.ts';
import type { Question, Word } from './types.ts';
import { freeRuns, isFree, leftOver, take, textOf } from './words.ts';

/** Past this many words a question is prose, and a year in it filters only if the library has that edition. */
const LOOK_UP_LENGTH = 12;

const isPlain = (word: Word): boolean => isFree(word) && word.quote === undefined;

function addYears(question: Question, years: number[], words: Word[]): void {
  const label = years.some(Number.isNaN) ? textOf(words) : [...new Set(years)].join(' and ');
  const test = ({ year }: Scope): boolean | undefined => (year ? years.includes(year) : undefined);
  if (years.length > 0) question.filters.push({ kind: 'year', label, words: take(words), test });
}

/** "in 2024", "2023 and 2024", `year:2024`. */
export function readYears(question: Question, scopes: Scope[]): void {
  const { words } = question;
  const isLookUp = words.length <= LOOK_UP_LENGTH && (question.stands.length > 0 || scopes.some(({ year }) => year));
  const isEdition = (word: Word): boolean =>
    isPlain(word) && isYear(word.text) && (isLookUp || scopes.some(({ year }) => year === Number(word.text)));
  const years = words.filter((word) => word.field === 'year' || isEdition(word));
  const cues = words.filter(
    (word, i) => isPlain(word) && /^(?:in|for|from)$/.test(word.folded) && years.includes(words[i + 1]),
  );
  addYears(
    question,
    years.map(({ text }) => Number(text)),
    [...cues, ...years],
  );
}

/** "last year" and "this year", where the library has that edition or the question is a look-up. Otherwise they are words. */
export function readRelativeYear(question: Question, scopes: Scope[], thisYear: number): void {
  const { stands, hall, company, filters } = question;
  if (filters.some(({ kind }) => kind === 'year')) return;
  for (const run of freeRuns(question.words, 2).filter((words) => words.every(isPlain))) {
    const year =
      thisYear -
      ['this year', 'last year'].indexOf(
        textOf(run)
          .toLowerCase()
          .replace(/['’]s$/, ''),
      );
    const isLookUp = stands.length > 0 || hall !== undefined || company !== undefined;
    if (year <= thisYear && (isLookUp || scopes.some((scope) => scope.year === year)))
      return addYears(question, [year], run);
  }
}

const TYPE_WORDS: [DocumentType, RegExp][] = [
  ['contract', /^(?:contract|agreement)s?$/],
  ['post-show report', /^(?:postshow)?reports?$/],
  ['exhibitor list', /^(?:exhibitor|stand)lists?$/],
  ['prospectus', /^prospectus(?:es)?$/],
  ['floor plan', /^(?:floor|hall)plans?$/],
  ['manual', /^(?:exhibitor)?(?:manual|handbook)s?$/],
];

const typeCalled = (text: string): DocumentType | undefined =>
  TYPE_WORDS.find(([, pattern]) => pattern.test(squash(text)))?.[0] ??
  DOCUMENT_TYPES.find((type) => squash(type) === squash(text));

/** "find the contract", "Acme contract", `type:manual`; but not "contract value" or "can we cancel the contract". */
export function readType(question: Question, scopes: Scope[]): void {
  const field = question.words.find((word) => word.field === 'type');
  const left = leftOver(question);
  const isAskedFor = (run: Word[]): boolean => {
    const before = textOf(question.words.slice(0, question.words.indexOf(run[0]))).toLowerCase();
    const endsShortQuestion =
      run.at(-1) === left.at(-1) && left.length <= run.length + 2 && !/\b(?:the|a|our|their|my)$/.test(before);
    return endsShortQuestion || /(?:^|\b(?:find|open|show|me|in|from|is|does) )(?:the|our|their|all)$/.test(before);
  };
  const run = field
    ? [field]
    : freeRuns(question.words, 3).find(
        (it) =>
          it.every(isPlain) &&
          /^(?!other$)/.test(it[0].folded) &&
          scopes.length > 0 &&
          typeCalled(textOf(it)) &&
          isAskedFor(it),
      );
  const type = run && typeCalled(textOf(run));
  if (!run || (!field && !scopes.some((scope) => scope.type === type))) return;
  const test = (scope: Scope): boolean | undefined =>
    scope.type === 'other' && !field ? undefined : scope.type === type;
  question.filters.push({ kind: 'type', label: type ?? textOf(run), words: take(run), test });
}

export function readFiles(question: Question): void {
  for (const word of question.words.filter(({ field }) => field === 'file')) {
    const test = ({ paths }: Scope): boolean => paths.some((path) => squash(path).includes(squash(word.text)));
    question.filters.push({ kind: 'file', label: word.text, words: take([word]), test });
  }
}
