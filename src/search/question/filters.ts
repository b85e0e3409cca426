import { DOCUMENT_TYPES, type DocumentType } from '../../passages/types.ts';
import { squash } from '../../text/fold.ts';
import type { Scope } from '../scopes.ts';
import { isYear } from './code-run.ts';
import type { Question, Word } from './types.ts';
import { freeRuns, isFree, leftOver, take, textOf } from './words.ts';

/** Past this many words a question is prose, and a year in it filters only if the library has that edition. */
const LOOK_UP_LENGTH = 12;
const YEARS_FROM_NOW: Record<string, number> = { 'last year': -1, 'this year': 0, 'next year': 1 };

const isPlain = (word: Word): boolean => isFree(word) && word.quote === undefined;

/** "in 2024", "2023 and 2024", "last year", `year:2024`. */
export function readYears(question: Question, scopes: Scope[], thisYear: number): void {
  const { words } = question;
  const hasEditions = scopes.some(({ year }) => year) || question.stands.length > 0;
  const found = words.flatMap((word, i) => {
    const pair = words.slice(i, i + 2);
    const offset = pair.every(isPlain)
      ? YEARS_FROM_NOW[
          textOf(pair)
            .toLowerCase()
            .replace(/['’]s$/, '')
        ]
      : undefined;
    const year = offset === undefined ? Number(word.text) : thisYear + offset;
    const isEdition = scopes.some((scope) => scope.year === year);
    if (word.field === 'year') return [{ year, run: [word] }];
    // "Will they come back next year" is about intent; and with no such edition "last year" is just words.
    if (offset !== undefined)
      return offset < 1 && (isEdition || words.some(({ taken }) => taken)) ? [{ year, run: pair }] : [];
    if (!isPlain(word) || !isYear(word.text) || !(isEdition || (hasEditions && words.length <= LOOK_UP_LENGTH)))
      return [];
    return [
      {
        year,
        run: words
          .slice(Math.max(0, i - 1), i + 1)
          .filter((it) => it === word || (isPlain(it) && /^(?:in|for|from)$/.test(it.folded))),
      },
    ];
  });
  if (found.length === 0) return;
  const years = [...new Set(found.map(({ year }) => year))];
  const taken = take(found.flatMap(({ run }) => run));
  const label = years.some(Number.isNaN) ? textOf(taken) : years.join(' and ');
  question.filters.push({
    kind: 'year',
    label,
    words: taken,
    test: ({ year }) => (year ? years.includes(year) : undefined),
  });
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
