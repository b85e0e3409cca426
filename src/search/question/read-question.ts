import { isYear } from '../../passages/editions.ts';
import { phraseOf } from '../../text/analyse.ts';
import { languageOf } from '../query/languages.ts';
import { scopesOf } from '../scopes.ts';
import type { Corpus } from '../types.ts';
import { readCompany, reserveCompany } from './companies.ts';
import { readFiles, readType } from './filters.ts';
import { readBareReferences, readClause, readCuedReferences } from './references.ts';
import { readShow, readUnknownShow, showNames } from './shows.ts';
import { readBareStands, readCuedStands, readHall, readPlacedStand, reserveStands } from './stands.ts';
import type { Named, Question, Word } from './types.ts';
import { readRelativeYear, readYears } from './years.ts';
import { cutWords, isFree, release, splitWords, take, textOf } from './words.ts';

const named = (words: Word[]): Named => ({ key: phraseOf(textOf(words)), typed: textOf(words), words });

/** Works out what a question names and what it filters by. No input is an error: what nobody takes stays plain words. */
export function readQuestion(corpus: Corpus, query: string): Question {
  const { index, settings } = corpus;
  const scopes = scopesOf(corpus);
  const words = cutWords(splitWords(query), (word) => {
    const [, name = '', digits] = /^(\p{L}{3,})(\d+)$/u.exec(word) ?? [];
    const isGlued = /^(?:halle?|stand|booth)$/.test(name) || (isYear(digits ?? '') && showNames(scopes).has(name));
    return isGlued ? name.length : undefined;
  });

  const language = languageOf(words.map(({ folded }) => folded));
  for (const word of words) if (language?.stopWords.has(word.folded)) word.stop = true;
  const question: Question = {
    query,
    words,
    language,
    excluded: [],
    filters: [],
    stands: [],
    references: [],
    phrases: [],
  };

  // From the surest reading to the least sure.
  readCuedReferences(question, index, settings.formats);
  const name = reserveCompany(question, index, scopes);
  question.excluded = words.filter((word) => word.excluded).map((word) => named(take([word])));
  readHall(question, index);
  readCuedStands(question, index, scopes);
  readPlacedStand(question, index);
  readClause(question);
  readFiles(question);
  const codes = reserveStands(question, index, scopes);
  readShow(question, scopes, index);
  readYears(question, scopes);
  release(codes);
  readBareStands(question, index);
  release(name);
  readType(question, scopes);
  readCompany(question, index);
  readRelativeYear(question, scopes, new Date().getFullYear());
  readUnknownShow(question, index);
  readBareReferences(question, index);

  for (const quote of new Set(words.map((word) => word.quote))) {
    const quoted = words.filter((word) => word.quote === quote);
    if (quote !== undefined && quoted.some(isFree) && phraseOf(textOf(quoted))) question.phrases.push(named(quoted));
  }
  return question;
}
