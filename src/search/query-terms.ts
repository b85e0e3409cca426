import type { PassageIndex } from '../index/passage-index.ts';
import { analyse, phraseOf } from '../text/analyse.ts';
import { codeKey } from '../text/code-key.ts';
import { codeTerm, FIELD, phraseParts } from '../text/terms.ts';
import { inflectionsOf } from './languages.ts';
import { topicOf } from './question/intent.ts';
import type { Question, Word } from './question/types.ts';
import { isFree, leftOver, textOf } from './question/words.ts';
import { completionsOf } from './spelling.ts';
import { findSynonyms } from './synonyms.ts';
import type { Corpus, MarkKind, SearchResults } from './types.ts';

export interface QueryTerm {
  weight: number;
  mark: MarkKind;
  /** It stands for a word of the question's topic, not for something that the question names or filters by. */
  topical: boolean;
}

/** What both retrievers are asked. */
export interface Query {
  terms: Map<string, QueryTerm>;
  /** What the model is given. */
  text: string;
  synonyms: SearchResults['synonyms'];
  /** Words that the library lacks, which may be slips. */
  unknown: { word: Word; term: string }[];
}

/** What a term counts for beside a word that was typed. */
const WEIGHT = { synonym: 0.7, inflection: 0.7, completion: 0.7, extra: 0.5, filter: 0.1 };
/** The longest question that is also looked for word for word. */
const LONGEST_PHRASE = 12;
/** In a question with more words of its own, the other words say what is meant better than a synonym does. */
const LONGEST_EXPANDED = 8;

/** Keeps a rare stand-in from outscoring the word that was typed. */
const rarityCap = (index: PassageIndex, typed: string, other: string): number =>
  Math.min(1, index.idf(typed) / index.idf(other));

class TermList {
  readonly terms = new Map<string, QueryTerm>();

  add(term: string, weight: number, mark: MarkKind, topical = false): void {
    if (term && weight > (this.terms.get(term)?.weight ?? -1)) this.terms.set(term, { weight, mark, topical });
  }

  /** Stop words count only where there is nothing else, or in capitals: "IT", "WHO". */
  addText(text: string, weight: number, topical = false): void {
    const tokens = analyse(text).filter(({ kind }) => kind !== 'field');
    const hasContent = tokens.some(({ kind }) => kind !== 'stop');
    for (const { term, kind, extra, start, end } of tokens) {
      const isAcronym = /^\p{Lu}{2,}$/u.test(text.slice(start, end)) && /\p{Ll}/u.test(text);
      if (kind === 'stop' && hasContent && !isAcronym) continue;
      const mark = kind === 'code' ? 'identifier' : kind === 'part' ? 'partial' : 'word';
      this.add(term, extra && kind !== 'word' ? weight * WEIGHT.extra : weight, mark, topical);
      if (extra || (kind !== 'code' && kind !== 'number')) continue;
      this.add(FIELD.part + codeKey(term), weight * WEIGHT.extra, 'partial', topical);
    }
  }
}

function addNamed(list: TermList, { stands, hall, clause, references, company, phrases }: Question): void {
  for (const { key } of stands) {
    for (const term of [FIELD.stand + key, FIELD.mention + key, codeTerm(key)]) list.add(term, 1, 'identifier');
  }
  if (hall) list.add(FIELD.hall + hall.key, stands.length > 0 ? WEIGHT.filter : 1, 'identifier');
  if (clause) for (const term of [FIELD.clause + clause.key, FIELD.code + clause.key]) list.add(term, 1, 'identifier');
  for (const { key, terms, partial } of references) {
    for (const term of terms) list.add(term, 1, partial ? 'partial' : 'identifier');
    list.add(FIELD.part + key, WEIGHT.extra, 'partial');
  }
  for (const key of company?.keys ?? []) {
    list.add(FIELD.company + key, 1, 'word');
    list.addText(key, 1);
  }
  for (const { key } of phrases) list.add(key, 1, 'word');
}

/** The whole of a short question, and each run of capitalised words, such as a person's name. */
function addPhrases(list: TermList, question: Question, text: string): void {
  const names = text.match(/(?<=\s)\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)+/gu) ?? [];
  const typed = textOf(question.words.filter(({ excluded, field }) => !excluded && !field));
  for (const term of [typed, text, ...names].map(phraseOf)) {
    const { length } = phraseParts(term);
    if (length > 1 && length <= LONGEST_PHRASE) list.add(term, 1, 'word', text !== '');
  }
}

/** Adds other forms of the words of a question that is not in English, and gives the words that have some. */
function addInflections(list: TermList, index: PassageIndex, question: Question): Word[] {
  const { language } = question;
  return leftOver(question).filter(({ text, folded }) => {
    const forms = language && /^\p{L}+$/u.test(folded) ? inflectionsOf(index, language, folded) : [];
    for (const form of forms) list.add(form, WEIGHT.inflection * rarityCap(index, phraseOf(text), form), 'word', true);
    return forms.length > 0;
  });
}

function addSynonyms(list: TermList, { index, settings }: Corpus, text: string): Query['synonyms'] {
  return findSynonyms(settings.synonyms, text).flatMap(({ typed, term, others }) => {
    const held = others.filter((other) => index.count(other.term) > 0 && !list.terms.has(other.term));
    held.sort((a, b) => index.count(b.term) - index.count(a.term));

    for (const other of held)
      list.add(other.term, WEIGHT.synonym * rarityCap(index, term, other.term), 'synonym', true);
    return held.length > 0 ? [{ typed, used: held.map((other) => other.text) }] : [];
  });
}

/** The model does not know the trade, so it is given the library's word too, or instead if the library lacks the typed one. */
function withSynonym(
  index: PassageIndex,
  text: string,
  { typed, used: [commonest] }: Query['synonyms'][number],
): string {
  return index.count(phraseOf(typed)) > 0 ? `${text} ${commonest}` : text.replace(typed, () => commonest);
}

function unknownWords(index: PassageIndex, question: Question): Query['unknown'] {
  return leftOver(question)
    .filter(({ text, quote }) => quote === undefined && /^\p{L}+$/u.test(text))
    .filter(({ text }) => analyse(text).every(({ term }) => index.count(term) === 0))
    .map((word) => ({ word, term: phraseOf(word.text) }));
}

/** The weighted terms of a question: what it names, its own words, their synonyms, and the end of its last word. */
export function buildQuery(corpus: Corpus, question: Question): Query {
  const { index } = corpus;
  const list = new TermList();
  addNamed(list, question);
  const isLookUp = list.terms.size > 0 && question.phrases.length === 0 && topicOf(question).length === 0;
  const text = isLookUp ? '' : textOf(question.words.filter(isFree));
  const filterText = textOf(question.filters.flatMap(({ words }) => words.filter(({ field }) => !field)));
  if (leftOver(question).length > 0 || list.terms.size + question.filters.length === 0)
    list.addText(isLookUp ? '' : textOf(question.words.filter((word) => isFree(word) && !word.stop)), 1, true);
  const inflected = isLookUp ? [] : addInflections(list, index, question);
  if (!isLookUp) list.addText(filterText, list.terms.size > 0 ? WEIGHT.filter : 1, list.terms.size === 0);
  addPhrases(list, question, text);
  const synonyms = leftOver(question).length <= LONGEST_EXPANDED ? addSynonyms(list, corpus, text) : [];

  const lacking = isLookUp
    ? []
    : unknownWords(index, question).filter(
        ({ word }) => !inflected.includes(word) && !synonyms.some(({ typed }) => typed === word.text),
      );
  const typing = lacking.find(
    ({ word }) => word.end === question.query.length && question.query.endsWith(word.text) && word.text.length > 1,
  );
  const completions = typing ? completionsOf(index, typing.word.text) : [];
  for (const term of completions) list.add(term, WEIGHT.completion, 'word', true);

  // The filters have done their work: left in, a show's name would draw the model to title pages.
  const filtered = isLookUp || leftOver(question).length === 0 ? [] : question.filters.flatMap(({ words }) => words);
  const asked = question.words.filter((word) => !word.excluded && !filtered.includes(word));
  const typed = asked.map(({ field, text: value, start, end }) =>
    field ? `${field} ${value}` : question.query.slice(start, end),
  );
  return {
    terms: list.terms,
    text: synonyms.reduce((all, synonym) => withSynonym(index, all, synonym), typed.join(' ')),
    synonyms,
    unknown: lacking.filter((it) => it !== typing || completions.length === 0),
  };
}
