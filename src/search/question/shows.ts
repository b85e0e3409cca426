import type { PassageIndex } from '../../index/passage-index.ts';
import { COMMON, isYear, SHORT_EDITION } from '../../passages/editions.ts';
import type { DocumentType } from '../../passages/types.ts';
import { phraseOf } from '../../text/analyse.ts';
import { companyKeys } from '../../text/company.ts';
import { fold, squash } from '../../text/fold.ts';
import { FIELD } from '../../text/terms.ts';
import { memo } from '../memo.ts';
import type { Scope } from '../scopes.ts';
import { topicOf } from './intent.ts';
import type { Filter, Question, Word } from './types.ts';
import { freeRuns, isContent, isFree, isPlain, take, textOf } from './words.ts';

/** The files that only a show has. */
const EDITION_TYPES: DocumentType[] = ['exhibitor list', 'floor plan', 'post-show report', 'manual'];

/** How much of a show's name some words are. */
const FITS = ['inside', 'start', 'whole'] as const;
type Fit = (typeof FITS)[number];

/** For every run of words in a show's name, closed up: the names that it is in. */
export const showNames = memo((scopes: Scope[]) => {
  const runs = new Map<string, Map<string, Fit>>();
  for (const name of new Set(scopes.flatMap(({ show = '', aliases }) => [show, ...aliases]))) {
    const words = name
      .split(/[\s\p{Pd}]+/u)
      .map(squash)
      .filter(Boolean)
      .slice(0, 8);
    // Nobody says the "Salon" of "Salon Vinea".
    const first = COMMON.test(words[0] ?? '') ? 1 : 0;
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= words.length; end++) {
        const run = words.slice(start, end).join('');
        const names = runs.get(run) ?? new Map<string, Fit>();
        if (!names.has(name))
          runs.set(run, names.set(name, start > first ? 'inside' : end - start < words.length ? 'start' : 'whole'));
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

const isCalled = ({ show, aliases }: Scope, names: string[]): boolean =>
  show !== undefined && names.some((name) => name === show || aliases.includes(name));

/** Whether a word is a year, or could be a show's name or a part of one. */
export const isEditionWord = (scopes: Scope[], { text }: Word): boolean =>
  isYear(text) || (!/\p{P}/u.test(text) && showNames(scopes).has(squash(text)));

/** A path is searched for so much of a show's name. */
const LONGEST_NAME = 60;

function filterOf(words: Word[], typed: string, names: string[]): Filter {
  const label =
    names.find((name) => squash(name) === squash(typed) || names.every((other) => other.startsWith(name))) ?? typed;
  const letters = [...squash(typed)].slice(0, LONGEST_NAME);
  const wanted = new RegExp(`(?<![\\p{L}\\d])${letters.join('[^\\p{L}\\d/]?')}(?!\\p{L})`, 'u');
  const test = (scope: Scope): boolean | undefined => {
    if (isCalled(scope, names)) return true;
    const { show, paths, isRowsOwn } = scope;
    // A file that is named after the show is not known to be of another, whatever was guessed from its text.
    const isInPath = !isRowsOwn && paths.some((path) => wanted.test(fold(path)));
    return show ? (isInPath ? undefined : false) : isInPath || undefined;
  };
  return { kind: 'show', label, words: take(words), test };
}

const isCompany = (index: PassageIndex, text: string): boolean =>
  companyKeys(text).some((key) => index.count(FIELD.company + key) + index.count(FIELD.named + key) > 0);

/** A file called "Acme 2024 brochure" makes no show of the company Acme. */
function isOnlyCompany(text: string, names: string[], scopes: Scope[], index: PassageIndex): boolean {
  return (
    isCompany(index, text) && !scopes.some((scope) => isCalled(scope, names) && EDITION_TYPES.includes(scope.type))
  );
}

const withCue = (words: Word[], run: Word[]): Word[] => {
  const before = words[words.indexOf(run[0]) - 1];
  return isFree(before) && before.folded === 'at' ? [before, ...run] : run;
};

/** A whole name is a filter wherever it stands. A piece of one, such as "Food" of "Food Expo", needs more to go on. */
function findShow(
  question: Question,
  scopes: Scope[],
  index: PassageIndex,
  accept: (run: Word[]) => boolean,
): Filter | undefined {
  const { words } = question;
  const isLookUp = words.some((word) => word.taken);
  for (const run of freeRuns(words, 6).filter(accept)) {
    const text = textOf(run);
    const { names, fit } = showsCalled(scopes, text);
    if (!fit || !run.some(isContent) || !run.every(isPlain) || isOnlyCompany(text, names, scopes, index)) continue;
    const cued = withCue(words, run);
    const isCued = cued.length > run.length || isYear(words.at(words.indexOf(run[0]) + run.length)?.text ?? '');
    const isAcronym = /^[\p{Lu}\d]+$|\d/u.test(text);
    const followsCompany = (): boolean => {
      const rest = topicOf(question).filter((word) => !run.includes(word));
      return rest.every(({ start }) => start < run[0].start) && isCompany(index, textOf(rest));
    };
    const isLikely =
      fit === 'inside' ? isLookUp && isCued : isCued || isLookUp || isAcronym || run.length > 1 || followsCompany();
    if (fit === 'whole' || isLikely) return filterOf(cued, text, names);
  }
  return undefined;
}

/** "at Fabritech", "Fabritech and Provender", `show:Fabritech`. */
export function readShow(question: Question, scopes: Scope[], index: PassageIndex): void {
  const { words, filters } = question;
  const field = words.find((word) => word.field === 'show');
  const last = field
    ? filterOf([field], field.text, showsCalled(scopes, field.text).names)
    : findShow(question, scopes, index, () => true);
  if (!last) return;
  const isJoined = (run: Word[]): boolean => {
    const [start, end] = [words.indexOf(run[0]), words.indexOf(run[run.length - 1])];
    const isJoint = (at: number, beyond: number): boolean =>
      /^(?:and|or|vs|versus|&)$/.test(words[at]?.folded ?? '') && last.words.includes(words[beyond]);
    return SHORT_EDITION.test(textOf(run)) || isJoint(end + 1, end + 2) || isJoint(start - 1, start - 2);
  };
  const other = findShow(question, scopes, index, isJoined);
  if (!other) return void filters.push(last);
  const test = (scope: Scope): boolean | undefined => other.test(scope) || last.test(scope);
  filters.push({
    kind: 'show',
    label: `${other.label} and ${last.label}`,
    words: [...other.words, ...last.words],
    test,
  });
}

/** "Who was on 4C12 at Drupa" must not be answered from another show's list when the library has no Drupa. */
export function readUnknownShow(question: Question, index: PassageIndex): void {
  const { words, stands, filters } = question;
  const topic = topicOf(question);
  if (stands.length === 0 || topic.length === 0 || topic.length > 3 || filters.some(({ kind }) => kind === 'show'))
    return;
  const cued = withCue(words, topic);
  const text = textOf(topic);
  const isBeforeYear = isYear(words[words.indexOf(topic[topic.length - 1]) + 1]?.text ?? '');
  const isName = /^\p{Lu}/u.test(text) || index.count(phraseOf(text)) === 0;
  if (cued.length > topic.length || (isBeforeYear && isName) || SHORT_EDITION.test(text))
    filters.push(filterOf(cued, text, []));
}
