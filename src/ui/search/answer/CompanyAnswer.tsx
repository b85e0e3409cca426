import { use, type ReactElement } from 'react';
import type { Answer } from '../../../search/types.ts';
import { describeEdition, joined } from '../../parts/wording.ts';
import { Offers } from '../Offers.tsx';
import { ResultsContext } from '../results-context.ts';
import { describeStand } from '../stand-words.ts';
import { Cells } from './Cells.tsx';
import { PlanButton, SourceLink } from './links.tsx';
import { SourceList } from './SourceList.tsx';

type Company = Extract<Answer, { kind: 'company' }>;
type Bookings = Pick<Company, 'bookings'>;

const COLUMNS = { stand: 'Stand', hall: 'Hall', size: 'Size', fee: 'Fee' } as const;

function History({ bookings }: Bookings): ReactElement {
  const roles = (Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]).filter((role) => bookings.some((row) => row[role]));
  return (
    <table className="table answer-history">
      <thead>
        <tr>
          <th>Edition</th>
          {roles.map((role) => (
            <th key={role}>{COLUMNS[role]}</th>
          ))}
          <th>
            <span className="visually-hidden">Source</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {bookings.map((booking, position) => (
          <tr key={position}>
            <th scope="row">{describeEdition(booking.source) || 'Not known'}</th>
            {roles.map((role) => (
              // The file's own heading carries the unit or the currency.
              <td key={role} data-role={role} title={booking.cells.find((cell) => cell.role === role)?.heading}>
                {booking[role]}
              </td>
            ))}
            <td>
              <div className="occupancy-sources">
                <SourceLink source={booking.source} />
                <PlanButton plan={booking.plan} />
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rows({ bookings }: Bookings): ReactElement[] {
  return bookings.map(({ source, cells }, position) => (
    <div key={position} className="answer-row">
      <div className="answer-more">
        <strong>{describeEdition(source)}</strong>
        <SourceLink source={source} />
      </div>
      <Cells cells={cells.filter(({ role }) => role !== 'company')} />
    </div>
  ));
}

export function CompanyAnswer({ answer }: { answer: Company }): ReactElement {
  const { company, focus, bookings, documents, similar } = answer;
  const { customerView } = use(ResultsContext);
  const planned = focus === 'neighbours' ? bookings.find(({ plan }) => plan) : undefined;
  return (
    <>
      <h2 className="answer-title">{company}</h2>
      {focus === 'neighbours' && !customerView && (
        <div className="cluster">
          <PlanButton plan={planned?.plan} leading />
          {planned
            ? joined([describeEdition(planned.source), describeStand(planned)])
            : 'No floor plan in the library shows their stand.'}
        </div>
      )}
      {bookings.length > 0 && (focus === 'cells' ? <Rows bookings={bookings} /> : <History bookings={bookings} />)}
      <SourceList label="Documents" sources={documents} />
      {!customerView && <Offers label="Similar names, different companies" offers={similar} />}
    </>
  );
}
