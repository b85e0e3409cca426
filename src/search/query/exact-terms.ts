import { phraseOf } from '../../text/analyse.ts';
import { codeTerm, FIELD, phraseParts } from '../../text/terms.ts';
import { joinedKeys } from '../question/stand-terms.ts';
import type { Question } from '../question/types.ts';
import { textOf } from '../question/words.ts';
import { type TermList, WEIGHT } from './term-list.ts';

/** The longest question that is also looked for word for word. */
const LONGEST_PHRASE = 12;

/** The stands, hall, clause, references, company and quotations that a question names. */
export function addNamed(list: TermList, { stands, hall, clause, references, company, phrases }: Question): void {
  for (const { key } of stands) {
    for (const term of [FIELD.stand + key, FIELD.mention + key, codeTerm(key)]) list.add(term, 1, 'identifier');
    for (const joined of hall ? joinedKeys(key, hall.key) : []) list.add(codeTerm(joined), 1, 'identifier');
  }
  if (hall) list.add(FIELD.hall + hall.key, stands.length > 0 ? WEIGHT.filter : 1, 'identifier');
  if (clause) for (const term of [FIELD.clause + clause.key, FIELD.code + clause.key]) list.add(term, 1, 'identifier');
  for (const { key, terms, partial } of references) {
    for (const term of terms) list.add(term, 1, partial ? 'partial' : 'identifier');
    list.add(FIELD.part + key, WEIGHT.extra, 'partial');
  }
  for (const key of company?.keys ?? []) {
    for (const field of [FIELD.company, FIELD.named]) list.add(field + key, 1, 'word');
    list.addText(key, 1);
  }
  for (const { key } of phrases) list.add(key, 1, 'word');
}

/** The whole of a short question, and each run of capitalised words, such as a person's name. */
export function addPhrases(list: TermList, question: Question, text: string): void {
  const names = text.match(/(?<=\s)\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)+/gu) ?? [];
  const typed = textOf(question.words.filter(({ excluded, field }) => !excluded && !field));
  for (const term of [typed, text, ...names].map(phraseOf)) {
    const { length } = phraseParts(term);
    if (length > 1 && length <= LONGEST_PHRASE) list.add(term, 1, 'word', text !== '');
  }
}
