import type { PassageIndex } from '../index/passage-index.ts';
import { both, either, isEmpty, members } from '../index/sets.ts';
import type { PassageSet } from '../index/shelf.ts';
import { phraseOf } from '../text/analyse.ts';
import { squash } from '../text/fold.ts';
import { fileName } from '../text/paths.ts';
import { codeTerm, FIELD } from '../text/terms.ts';
import { memoUntilChanged } from './memo.ts';
import { companyTerms } from './question/companies.ts';
import { standTerms } from './question/stand-terms.ts';
import type { Company, Question } from './question/types.ts';
import { namesAnother } from './rivals.ts';
import { passagesOf, scopeAt, scopesOf } from './scopes.ts';
import type { Corpus } from './types.ts';

/** The rows whose stand column holds a stand that the question names, and the terms that found them. */
export function standRows(
  index: PassageIndex,
  { stands, hall }: Question,
  within?: PassageSet,
): { rows: PassageSet; terms: string[] } {
  const terms = stands.flatMap(
    ({ key }) => standTerms(key, hall?.key).find((ways) => !isEmpty(both(index.holding(ways), within))) ?? [],
  );
  return { rows: both(index.holding(terms), within), terms };
}

/** The passages that name those stands anywhere. A bare number counts only after a cue, or on a floor plan. */
export function standMentions(corpus: Corpus, { stands }: Question): PassageSet {
  const { index } = corpus;
  const keys = stands.map(({ key }) => key);
  const isNumber = (key: string): boolean => !/\p{L}/u.test(key);
  const named = index.holding(keys.flatMap((key) => [FIELD.mention + key, ...(isNumber(key) ? [] : [codeTerm(key)])]));
  const onPlans = both(
    index.holding(keys.filter(isNumber).map(codeTerm)),
    passagesOf(corpus, ({ type }) => type === 'floor plan'),
  );
  return either(named, onPlans);
}

export const companyRows = (index: PassageIndex, { keys }: Company): PassageSet =>
  index.holding(keys.map((key) => FIELD.company + key));

export const companyMentions = (index: PassageIndex, { keys, typed, shortened }: Company): PassageSet =>
  index.holding([...companyTerms(keys), ...[...keys, ...(shortened ? [typed] : [])].map(phraseOf)]);

/** How far into a document its parties and its own reference stand. */
const OPENING_PASSAGES = 3;

/** The prose documents that are about something: those that hold it in their name or opening. */
export function documentsAbout(corpus: Corpus, holders: PassageSet): Set<string> {
  const scopes = scopesOf(corpus);
  const isAbout = (passage: number): boolean => {
    const { type } = scopeAt(scopes, passage);
    const { ordinal } = corpus.index.ref(passage);
    return type !== 'exhibitor list' && type !== 'floor plan' && ordinal < (type === 'contract' ? OPENING_PASSAGES : 1);
  };
  return new Set(
    members(holders)
      .filter(isAbout)
      .map((passage) => scopeAt(scopes, passage).document),
  );
}

/** The passages that print some listed company's name with its legal form. */
const namingListed = memoUntilChanged((index) => {
  const isListed = (term: string): boolean => index.count(FIELD.company + term.slice(FIELD.named.length)) > 0;
  return index.holding([...index.terms(FIELD.named, isListed).keys()]);
});

/** A word that opens more documents than this for each booking of the company of that name is an ordinary word. */
const MOST_PER_BOOKING = 3;

/**
 * A company's own documents. Its name with a legal form is surer than its bare words, which "Acme Holdings" has too,
 * and which any contract may use if the company is called Time or Target. A contract that is filed under another
 * company is that one's, though its opening may name this one as a sharer.
 */
export function companyDocuments(corpus: Corpus, company: Company): Set<string> {
  const { index } = corpus;
  const about = (terms: string[]): Set<string> => documentsAbout(corpus, index.holding(terms));
  const isContract = (document: string): boolean => corpus.documents.get(document)?.facts.type === 'contract';
  const pathOf = (document: string): string => corpus.documents.get(document)?.paths[0].replace(/[_.]/g, ' ') ?? '';
  const hasName = (text: string): boolean => company.keys.some((key) => squash(text).includes(key.split(' ')[0]));

  const named = about(company.keys.map((key) => FIELD.named + key));
  const ofLongerNames = about(company.keys.flatMap((key) => [...index.terms(`${FIELD.named}${key} `).keys()]));
  const byWords = [...about(company.keys.map(phraseOf))].filter((document) => !ofLongerNames.has(document));
  const bookings = Math.max(1, index.count(FIELD.company + company.key));
  const isOrdinary = !company.key.includes(' ') && byWords.length > MOST_PER_BOOKING * bookings;
  const unsure = byWords.filter((document) => !named.has(document) && !hasName(pathOf(document)));
  const ofListed = documentsAbout(corpus, unsure.some(isContract) ? namingListed(index) : index.holding([]));
  const passing = new Set(unsure.filter((document) => isOrdinary || (isContract(document) && ofListed.has(document))));

  const isAnothers = (document: string): boolean => {
    const name = fileName(pathOf(document));
    return isContract(document) && !hasName(name) && namesAnother(index, name, company.keys);
  };
  return new Set([...named, ...byWords].filter((document) => !passing.has(document) && !isAnothers(document)));
}
