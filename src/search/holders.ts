import type { PassageIndex } from '../index/passage-index.ts';
import { both, either, isEmpty, members } from '../index/sets.ts';
import type { PassageSet } from '../index/shelf.ts';
import { phraseOf } from '../text/analyse.ts';
import { squash } from '../text/fold.ts';
import { fileName } from '../text/paths.ts';
import { codeTerm, FIELD } from '../text/terms.ts';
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

/**
 * A company's own documents. Its name with a legal form is surer than its bare words, which "Acme Holdings" has too.
 * A contract that is filed under another company is that one's, though its opening may name this one as a sharer.
 */
export function companyDocuments(corpus: Corpus, company: Company): Set<string> {
  const { index } = corpus;
  const longerNames = company.keys.flatMap((key) => [...index.terms(`${FIELD.named}${key} `).keys()]);
  const named = documentsAbout(corpus, index.holding(company.keys.map((key) => FIELD.named + key)));
  const others = documentsAbout(corpus, index.holding(longerNames));
  const byWords = documentsAbout(corpus, index.holding(company.keys.map(phraseOf)));
  const isAnothers = (document: string): boolean => {
    const info = corpus.documents.get(document);
    const name = info?.facts.type === 'contract' ? fileName(info.paths[0]).replace(/[_.]/g, ' ') : '';
    return !squash(name).includes(company.key.split(' ')[0]) && namesAnother(index, name, company.keys);
  };
  const about = [...named, ...[...byWords].filter((document) => !others.has(document))];
  return new Set(about.filter((document) => !isAnothers(document)));
}
