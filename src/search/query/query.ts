import type { PassageIndex } from '../../index/passage-index.ts';
import { phraseOf } from '../../text/analyse.ts';
import { topicOf } from '../question/intent.ts';
import type { Question, Word } from '../question/types.ts';
import { isFree, leftOver, textOf } from '../question/words.ts';
import type { Corpus } from '../types.ts';
import { addNamed, addPhrases } from './exact-terms.ts';
import { addStandIns, type StandIns } from './stand-ins.ts';
import { type QueryTerm, TermList, WEIGHT } from './term-list.ts';

/** What both retrievers are asked. */
export interface Query extends StandIns {
  terms: Map<string, QueryTerm>;
  /** What the model is given. */
  text: string;
}

/** The model does not know the trade, so it gets the library's word too, or instead if the library lacks the typed one. */
function modelText(
  index: PassageIndex,
  { query, words }: Question,
  dropped: Word[],
  synonyms: Query['synonyms'],
): string {
  const asked = words
    .filter((word) => !word.excluded && !dropped.includes(word))
    .map(({ field, text, start, end }) => (field ? `${field} ${text}` : query.slice(start, end)));
  return synonyms.reduce(
    (text, { typed, used: [commonest] }) =>
      index.count(phraseOf(typed)) > 0 ? `${text} ${commonest}` : text.replace(typed, () => commonest),
    asked.join(' '),
  );
}

/** The weighted terms of a question, and its text for the model. */
export function buildQuery(corpus: Corpus, question: Question): Query {
  const list = new TermList();
  const { terms } = list;
  addNamed(list, question);
  // In a look-up, the words around what is named only frame it: "who was on", "what did ... pay".
  if (terms.size > 0 && question.phrases.length === 0 && topicOf(question).length === 0) {
    addPhrases(list, question, '');
    return { terms, text: modelText(corpus.index, question, [], []), synonyms: [], unknown: [] };
  }

  const own = question.words.filter(isFree);
  const hasContent = leftOver(question).length > 0;
  const filterWords = question.filters.flatMap(({ words }) => words);
  if (hasContent || terms.size + filterWords.length === 0)
    list.addText(textOf(own.filter(({ stop }) => !stop)), 1, true);
  // The filters have done their work. At full weight, a show's name would draw both retrievers to title pages.
  const isOnlyFilters = terms.size === 0;
  list.addText(
    textOf(filterWords.filter(({ field }) => isOnlyFilters || !field)),
    isOnlyFilters ? 1 : WEIGHT.filter,
    isOnlyFilters,
  );
  addPhrases(list, question, textOf(own));
  const standIns = addStandIns(list, corpus, question, textOf(own));
  return {
    terms,
    text: modelText(corpus.index, question, hasContent ? filterWords : [], standIns.synonyms),
    ...standIns,
  };
}
