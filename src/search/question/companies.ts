import type { PassageIndex } from '../../index/passage-index.ts';
import { phraseOf } from '../../text/analyse.ts';
import { companyKeys } from '../../text/company.ts';
import { FIELD } from '../../text/terms.ts';
import type { Scope } from '../scopes.ts';
import { mayQualify, topicOf } from './intent.ts';
import { isShowName } from './shows.ts';
import type { Company, Question, Word } from './types.ts';
import { freeRuns, isContent, isFree, leftOver, take } from './words.ts';

const LONGEST_NAME = 16;
/** In a question longer than this, a name is just words. */
const LONGEST_QUESTION = 24;

/** Words are mostly a name while the library has them at most this many times as often as that name. */
const MOSTLY = 3;

/** With one of these, a lone word is more likely a verb: "can we move them". */
const PRONOUN = /^(?:i|we|us|you|they|them|it)$/;

export const companyTerms = (keys: string[]): string[] =>
  keys.flatMap((key) => [FIELD.company + key, FIELD.named + key]);

const countOf = (index: PassageIndex, terms: string[]): number =>
  terms.reduce((sum, term) => sum + index.count(term), 0);

function companyIn({ query }: Question, words: Word[]): Company {
  const typed = words[0].field
    ? words[0].text
    : query.slice(words[0].start, words[words.length - 1].end).replace(/^["“]|["”?]+$/g, '');
  const keys = [...new Set([...companyKeys(typed), ...companyKeys(typed.replace(/['’]s$/, ''))])];
  return { key: keys[0] ?? '', keys, typed, words };
}

function knownCompanies(question: Question, index: PassageIndex): Company[] {
  if (question.words.length > LONGEST_QUESTION || !(index.hasPrefix(FIELD.company) || index.hasPrefix(FIELD.named)))
    return [];
  return freeRuns(question.words, LONGEST_NAME).flatMap((run) => {
    const company = companyIn(question, run);
    const keys = company.keys.filter((key) => countOf(index, companyTerms([key])) > 0);
    return keys.length > 0 ? [{ ...company, key: keys[0], keys }] : [];
  });
}

/** Sets aside a long name, so that no other reader takes a year, show or code out of "Expo 2020 Dubai LLC". */
export function reserveCompany(question: Question, index: PassageIndex, scopes: Scope[]): Word[] {
  const isLong = ({ key, words }: Company): boolean =>
    key.includes(' ') &&
    (!words.some(({ excluded }) => excluded) || index.count(FIELD.dashed + key) > 0) &&
    words.filter(isContent).length > 1 &&
    !isShowName(scopes, words);
  const words = knownCompanies(question, index).find(isLong)?.words ?? [];
  for (const word of words) delete word.excluded;
  return take(words);
}

/** Whether the library uses these words mostly as that company's name. */
const isMostlyName = (index: PassageIndex, typed: string, keys: string[]): boolean =>
  index.count(phraseOf(typed)) <= MOSTLY * countOf(index, companyTerms(keys));

/** The one company whose name starts with these words, its offshoots aside, if the library mostly uses them for it. */
function onlyCompanyStarting(question: Question, index: PassageIndex, words: Word[]): Company | undefined {
  const company = companyIn(question, words);
  const starting = (key: string): string[] =>
    [FIELD.company, FIELD.named].flatMap((field) => [...index.terms(`${field}${key} `).keys()]);
  // The keyboard spelling comes last, and says more: "Bär" is Baer, and no bar.
  const start = company.keys.findLast((key) => starting(key).length > 0);
  if (!start) return undefined;
  const terms = starting(start);
  const keys = [...new Set(terms.map((term) => term.slice(term.indexOf(':') + 1)))].sort();
  const isOne =
    keys.every((key) => `${key} `.startsWith(`${keys[0]} `)) &&
    index.count(FIELD.company + keys[0]) > 0 &&
    index.count(phraseOf(start)) <=
      MOSTLY * Math.max(index.count(phraseOf(keys[0])), index.count(FIELD.company + keys[0]));
  return isOne ? { ...company, key: keys[0], keys: [keys[0]], shortened: true } : undefined;
}

/** Companies that the question names by the start of their names: "Kestrel" for Kestrel Robotics Ltd. */
function shortenedCompanies(question: Question, index: PassageIndex): Company[] {
  const topic = topicOf(question);
  if (topic.length > LONGEST_NAME / 2) return [];
  const runs = freeRuns(question.words, LONGEST_NAME).filter(
    (run) => topic.includes(run[0]) && topic.includes(run[run.length - 1]),
  );
  return runs.flatMap((run) => onlyCompanyStarting(question, index, run) ?? []);
}

/**
 * Among thousands of exhibitors, some are called "Move" or "Gold". So a name counts when it is all that is asked,
 * or when the capital it was typed with, a legal form in the library's prose, or its rarity marks it as a name.
 */
export function readCompany(question: Question, index: PassageIndex): void {
  const field = question.words.find((word) => word.field === 'company');
  const isMeant = ({ words, typed, keys }: Company): boolean => {
    const isOutside = (word: Word): boolean => !words.includes(word);
    if (!words.some(isContent))
      return question.stands.length === 0 && !question.words.some((word) => isFree(word) && isOutside(word));
    const topic = topicOf(question);
    const isSentence = words.length === 1 && question.words.some(({ folded }) => PRONOUN.test(folded));
    const before = question.words[question.words.indexOf(words[0]) - 1];
    const isCompound = words.length === 1 && mayQualify(before) && index.count(phraseOf(`${before.text} ${typed}`)) > 0;
    if (!topic.some(isOutside) && !isSentence && !isCompound)
      return (
        topic.length > 0 || (question.stands.length === 0 && !question.hall && !leftOver(question).some(isOutside))
      );
    const isCapital =
      words[0] !== question.words[0] &&
      /^\p{Lu}/u.test(typed) &&
      question.words.some((word) => isOutside(word) && /^\p{Ll}/u.test(word.text));
    const isInProse =
      countOf(
        index,
        keys.map((key) => FIELD.named + key),
      ) > 0;
    return isInProse || isCapital || ((words.length > 1 || /^\p{Lu}/u.test(typed)) && isMostlyName(index, typed, keys));
  };
  const known = field ? [companyIn(question, [field])] : knownCompanies(question, index).filter(isMeant);
  const candidates = field ? known : [...known, ...shortenedCompanies(question, index).filter(isMeant)];
  const isAll = (company: Company): boolean => topicOf(question).every((word) => company.words.includes(word));
  question.company = candidates.find(isAll) ?? candidates.at(0);
  take(question.company?.words ?? []);
}
