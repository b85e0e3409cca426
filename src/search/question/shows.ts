import type { PassageIndex } from '../../index/passage-index.ts';
import type { DocumentType } from '../../passages/types.ts';
import { codeKey } from '../../text/code-key.ts';
import { companyKeys } from '../../text/company.ts';
import { fold, squash } from '../../text/fold.ts';
import { FIELD } from '../../text/terms.ts';
import { memo } from '../memo.ts';
import type { Scope } from '../scopes.ts';
import { isYear } from './code-run.ts';
import type { Question, Word } from './types.ts';
import { freeRuns, isContent, isFree, take, textOf } from './words.ts';

/** The files that only a show has. */
const EDITION_TYPES: DocumentType[] = ['exhibitor list', 'floor plan', 'post-show report', 'manual'];

/** How much of a show's name some words are. */
const FITS = ['inside', 'start', 'whole'] as const;
type Fit = (typeof FITS)[number];

/** For every run of words in a show's name, closed up: the names that it is in. */
export const showNames = memo((scopes: Scope[]) => {
  const runs = new Map<string, Map<string, Fit>>();
  for (const name of new Set(scopes.flatMap(({ show, alias }) => [show ?? '', alias ?? '']))) {
    const words = name
      .split(/[\s\p{Pd}]+/u)
      .map(squash)
      .filter(Boolean)
      .slice(0, 8);
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= words.length; end++) {
        const run = words.slice(start, end).join('');
        const names = runs.get(run) ?? new Map<string, Fit>();
        if (!names.has(name))
          runs.set(run, names.set(name, start > 0 ? 'inside' : end < words.length ? 'start' : 'whole'));
      }
    }
  }
  return runs;
});

/** The shows that some words name, by the start of their names if any start so. */
function showsCalled(scopes: Scope[], text: string): { names: string[]; fit?: Fit } {
  const found = [...(showNames(scopes).get(squash(text)) ?? [])];
  const fit = FITS.findLast((it) => found.some(([, own]) => own === it));
  return { names: found.filter(([, own]) => fit === 'inside' || own !== 'inside').map(([name]) => name), fit };
}

export const isShowName = (scopes: Scope[], words: Word[]): boolean =>
  ['start', 'whole'].includes(showsCalled(scopes, textOf(words.filter(({ text }) => !isYear(text)))).fit ?? '');

function addShow(question: Question, words: Word[], typed: string, names: string[]): void {
  const label = names.length === 1 ? names[0] : (names.find((name) => squash(name) === squash(typed)) ?? typed);
  const wanted = new RegExp(`(?<![\\p{L}\\d])${[...squash(typed)].join('[^\\p{L}\\d/]?')}(?!\\p{L})`, 'u');
  const test = ({ show, alias = '', paths, isRowsOwn }: Scope): boolean | undefined => {
    if (show && (names.includes(show) || names.includes(alias))) return true;
    // A file that is named after the show is not known to be of another, whatever was guessed from its text.
    const isInPath = !isRowsOwn && paths.some((path) => wanted.test(fold(path)));
    return show ? (isInPath ? undefined : false) : isInPath || undefined;
  };
  question.filters.push({ kind: 'show', label, words: take(words), test });
}

/** A whole name is a filter wherever it stands. A piece of one, such as "Food" of "Food Expo", needs more to go on. */
export function readShow(question: Question, scopes: Scope[], index: PassageIndex): void {
  const { words } = question;
  const field = words.find((word) => word.field === 'show');
  if (field) return addShow(question, [field], field.text, showsCalled(scopes, field.text).names);

  const isLookUp = words.some((word) => word.taken);
  for (const run of freeRuns(words, 6)) {
    const { names, fit } = showsCalled(scopes, textOf(run));
    if (!fit || !run.some(isContent) || run.some(({ quote }) => quote !== undefined)) continue;
    // A file called "Acme 2024 brochure" makes no show of the company Acme.
    const isCompany = companyKeys(textOf(run)).some(
      (key) => index.count(FIELD.company + key) + index.count(FIELD.named + key) > 0,
    );
    const hasLists = (): boolean =>
      scopes.some(
        ({ show = '', alias = '', type }) =>
          (names.includes(show) || names.includes(alias)) && EDITION_TYPES.includes(type),
      );
    const isStand =
      /\p{Pd}/u.test(textOf(run)) && /\d/.test(textOf(run)) && index.count(FIELD.stand + codeKey(textOf(run))) > 0;
    if (isStand || (isCompany && !hasLists())) continue;
    const at = words.indexOf(run[0]);
    const cue = words.slice(Math.max(0, at - 1), at).filter((word) => isFree(word) && word.folded === 'at');
    const isCued = cue.length > 0 || isYear(words.at(at + run.length)?.text ?? '');
    const isAcronym = /^[\p{Lu}\d]+$|\d/u.test(textOf(run));
    const isLikely = fit === 'inside' ? isLookUp && isCued : isCued || isLookUp || isAcronym || run.length > 1;
    if (fit === 'whole' || isLikely) return addShow(question, [...cue, ...run], textOf(run), names);
  }
}

/** "Who was on 4C12 at Drupa" must not be answered from another show's list when the library has no Drupa. */
export function readUnknownShow(question: Question): void {
  const { words, stands, filters } = question;
  const at = words.findIndex(
    (word, i) => word.folded === 'at' && isFree(words.at(i + 1)) && /^\p{Lu}/u.test(words[i + 1].text),
  );
  if (at < 0 || stands.length === 0 || filters.some(({ kind }) => kind === 'show')) return;
  const end = words.findIndex((word, i) => i > at && !(isFree(word) && /^\p{Lu}/u.test(word.text)));
  const run = words.slice(at, end < 0 ? undefined : end);
  addShow(question, run, textOf(run.slice(1)), []);
}
