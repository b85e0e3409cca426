import { DOCUMENT_TYPES, type DocumentType } from '../../passages/types.ts';
import { squash } from '../../text/fold.ts';
import type { Scope } from '../scopes.ts';
import type { Question, Word } from './types.ts';
import { freeRuns, isPlain, leftOver, take, textOf } from './words.ts';

const TYPE_WORDS: [DocumentType, RegExp][] = [
  ['contract', /^(?:contract|agreement)s?$/],
  ['post-show report', /^(?:postshow)?reports?$/],
  ['exhibitor list', /^(?:exhibitor|stand)lists?$/],
  ['prospectus', /^prospectus(?:es)?$/],
  ['floor plan', /^(?:(?:floor|hall)plan|(?:floor|hall)?map)s?$/],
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
        (it) => it.every(isPlain) && it[0].folded !== 'other' && typeCalled(textOf(it)) && isAskedFor(it),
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
