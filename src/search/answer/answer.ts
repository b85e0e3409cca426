import type { Bounds } from '../bounds.ts';
import type { Highlighter } from '../hits/highlight.ts';
import { topicOf } from '../question/intent.ts';
import type { Question } from '../question/types.ts';
import type { Answer, Corpus } from '../types.ts';
import { answerCompany } from './company.ts';
import { answerHall } from './hall.ts';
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
  const { clause, stands, references, company, hall } = asked.question;
  const reference = references.find(({ certain }) => certain);
  const hasTopic = topicOf(asked.question).length > 0;
  if (clause) return answerClause(asked, clause);
  if (stands.length > 0) return answerStand(asked);
  if (reference) return answerReference(asked, reference);
  if (company && !hasTopic) return answerCompany(asked, company);
  if (hall && !hasTopic) return answerHall(asked, hall);
  return undefined;
}
