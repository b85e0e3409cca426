import { use, type ReactElement } from 'react';
import type { Answer } from '../../../search/types.ts';
import { Offers } from '../Offers.tsx';
import { ResultsContext } from '../results-context.ts';
import { UnreadableNote } from '../UnreadableNote.tsx';
import { CompanyAnswer } from './CompanyAnswer.tsx';
import { ListAnswer } from './ListAnswer.tsx';
import { Quotes } from './Quotes.tsx';
import { StandAnswer } from './StandAnswer.tsx';
import './answer.css';

interface AnswerProps {
  answer: Answer;
  /** Whether the question named a stand. */
  aboutStand: boolean;
}

function Content({ answer, aboutStand }: AnswerProps): ReactElement {
  const { customerView } = use(ResultsContext);
  switch (answer.kind) {
    case 'stand':
      return <StandAnswer answer={answer} />;
    case 'company':
      return <CompanyAnswer answer={answer} />;
    case 'list':
      return <ListAnswer answer={answer} />;
    case 'reference':
      return (
        <>
          <h2 className="answer-label">{answer.reference}</h2>
          <Quotes quotes={answer.quotes} leading />
        </>
      );
    case 'none':
      return (
        <>
          <h2 className="answer-title">{answer.message}</h2>
          <Offers label="In other editions" offers={answer.elsewhere} />
          {!customerView && (
            <Offers
              label={aboutStand ? 'Different stands, spelt nearly the same' : 'Different, but spelt nearly the same'}
              offers={answer.near}
            />
          )}
          <UnreadableNote />
        </>
      );
  }
}

/** Shows only cells and passages from the files, each with its source. */
export function AnswerCard({ answer, aboutStand }: AnswerProps): ReactElement {
  return (
    <section className="card answer" aria-label="Answer" data-answer={answer.kind === 'none' ? 'none' : 'found'}>
      <Content answer={answer} aboutStand={aboutStand} />
    </section>
  );
}
