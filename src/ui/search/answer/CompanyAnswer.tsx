import { use, type ReactElement } from 'react';
import type { Answer } from '../../../search/types.ts';
import { describeEdition, joined } from '../../parts/wording.ts';
import { Offers } from '../Offers.tsx';
import { ResultsContext } from '../results-context.ts';
import { describeStand } from '../stand-words.ts';
import { Cells } from './Cells.tsx';
import { History } from './History.tsx';
import { SourceLink } from './links.tsx';
import { Neighbours } from './Neighbours.tsx';
import { SourceList } from './SourceList.tsx';

type Company = Extract<Answer, { kind: 'company' }>;

function Rows({ company, bookings }: Pick<Company, 'company' | 'bookings'>): ReactElement[] {
  return bookings.map(({ source, cells }, position) => (
    <div key={position} className="answer-row">
      <div className="answer-more">
        <strong>{describeEdition(source)}</strong>
        <SourceLink source={source} />
      </div>
      <Cells cells={cells.filter(({ role, value }) => role !== 'company' || value !== company)} />
    </div>
  ));
}

export function CompanyAnswer({ answer }: { answer: Company }): ReactElement {
  const { company, focus, bookings, documents, similar } = answer;
  const { customerView } = use(ResultsContext);
  const planned = bookings.find(({ plan }) => plan);
  return (
    <>
      <h2 className="answer-title">{company}</h2>
      {focus === 'neighbours' && (
        <Neighbours
          plan={planned?.plan}
          where={planned && joined([describeEdition(planned.source), describeStand(planned)])}
        />
      )}
      {bookings.length > 0 && (focus === 'cells' ? <Rows {...answer} /> : <History {...answer} />)}
      <SourceList label="Documents" sources={documents} />
      {!customerView && <Offers label="Similar names, different companies" offers={similar} />}
    </>
  );
}
