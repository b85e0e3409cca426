import type { PassageIndex } from '../../index/passage-index.ts';
import { analyse, phraseOf } from '../../text/analyse.ts';
import { inflectionsOf } from './languages.ts';
import type { Question, Word } from '../question/types.ts';
import { leftOver } from '../question/words.ts';
import { completionsOf } from './spelling.ts';
import { findSynonyms } from './synonyms.ts';
import type { Corpus, SearchResults } from '../types.ts';
import { type TermList, WEIGHT } from './term-list.ts';

/** In a question with more words of its own, the other words say what is meant better than a synonym does. */
const LONGEST_EXPANDED = 8;

export interface StandIns {
  synonyms: SearchResults['synonyms'];
  /** Words that the library lacks and nothing stands in for, which may be slips. */
  unknown: Word[];
}

/** A rare stand-in must not outscore the word that was typed, so it is weighed down to that word's IDF. */
const weightOf = (index: PassageIndex, typed: string, other: string): number =>
  WEIGHT.standIn * Math.min(1, index.idf(typed) / index.idf(other));

function addSynonyms(list: TermList, { index, settings }: Corpus, text: string): StandIns['synonyms'] {
  return findSynonyms(settings.synonyms, text).flatMap(({ typed, term, others }) => {
    const held = others.filter((other) => index.count(other.term) > 0 && !list.terms.has(other.term));
    held.sort((a, b) => index.count(b.term) - index.count(a.term));
    for (const other of held) list.add(other.term, weightOf(index, term, other.term), 'synonym', true);
    return held.length > 0 ? [{ typed, used: held.map((other) => other.text) }] : [];
  });
}

/** Adds the terms that may stand for a question's own words: synonyms, other forms, and the rest of a half-typed word. */
export function addStandIns(list: TermList, corpus: Corpus, question: Question, text: string): StandIns {
  const { index } = corpus;
  const { language, query } = question;
  const words = leftOver(question);
  const synonyms = words.length <= LONGEST_EXPANDED ? addSynonyms(list, corpus, text) : [];

  const unknown = words.filter((word) => {
    if (!/^\p{L}+$/u.test(word.text)) return false;
    const forms = language ? inflectionsOf(index, language, word.folded) : [];
    for (const form of forms) list.add(form, weightOf(index, phraseOf(word.text), form), 'word', true);
    const isHeld = analyse(word.text).some(({ term }) => index.count(term) > 0);
    if (isHeld || word.quote !== undefined || forms.length > 0 || synonyms.some(({ typed }) => typed === word.text))
      return false;

    const isBeingTyped = word.end === query.length && query.endsWith(word.text) && word.text.length > 1;
    const completions = isBeingTyped ? completionsOf(index, word.text) : [];
    for (const term of completions) list.add(term, WEIGHT.standIn, 'word', true);
    return completions.length === 0;
  });
  return { synonyms, unknown };
}
