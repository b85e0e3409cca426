import type { Bounds } from '../bounds.ts';
import type { Highlighter } from '../hits/highlight.ts';
import { asksFor, asksForTerms, topicOf } from '../question/intent.ts';
import type { Filter, Question } from '../question/types.ts';
import type { Answer, Corpus } from '../types.ts';
import { answerCompany, answerStranger } from './company.ts';
import { answerHall, answerSharers, answerShow } from './lists.ts';
import { answerClause, answerReference } from './reference.ts';
import { answerStand } from './stand.ts';

export interface Asked {
  corpus: Corpus;
  question: Question;
  bounds: Bounds;
  highlight: Highlighter;
}

/** The answer card, built only from cells and passages. A question that names nothing, or asks more than a card says, has none. */
export async function answer(asked: Asked): Promise<Answer | undefined> {
  const { question } = asked;
  const { clause, stands, references, company, hall, filters } = question;
  const reference = references.find(({ certain }) => certain);
  if (clause) return answerClause(asked, clause);
  if (stands.length > 0) return answerStand(asked);
  if (reference) return answerReference(asked, reference);
  if (topicOf(question).length > 0) return company ? undefined : answerStranger(asked);
  if (company) {
    const sharers = asksFor(question, 'sharers') ? await answerSharers(asked, company) : undefined;
    return sharers ?? answerCompany(asked, company);
  }
  if (asksForTerms(question)) return undefined;
  if (hall) return answerHall(asked, hall);
  const isEveryone = asksFor(question, 'exhibitors') || filters.some(({ label }) => label === 'exhibitor list');
  const narrowedBy = (kind: Filter['kind']): boolean => filters.some((filter) => filter.kind === kind);
  const asksWho = question.words.at(0)?.folded === 'who';
  return (narrowedBy('show') && (isEveryone || asksWho)) || (narrowedBy('year') && isEveryone)
    ? answerShow(asked)
    : undefined;
}
