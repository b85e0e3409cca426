import { Copy } from 'lucide-react';
import { use, type ReactElement } from 'react';
import type { Answer, Booking, Occupancy } from '../../../search/types.ts';
import { IconButton } from '../../parts/Button.tsx';
import { count, describeEdition, joined } from '../../parts/wording.ts';
import { copyCited } from '../citation.ts';
import { runQuery } from '../focus.ts';
import { ResultsContext } from '../results-context.ts';
import { describeStand } from '../stand-words.ts';
import { Cells } from './Cells.tsx';
import { PlanButton, SourceLink } from './links.tsx';
import { Neighbours } from './Neighbours.tsx';
import { Quotes } from './Quotes.tsx';
import { withUnit } from './with-unit.ts';
import './stand-answer.css';

/** Up to this many sharers keep the large type. */
const FEW = 3;
/** More lines than this are set close, so that a dozen fit a small laptop without scrolling. */
const MOST_ROOMY = 5;

/** The first row from each file: sharers' rows stand together, and the viewer highlights them all. */
function firstOfEachFile(bookings: Booking[]): Booking[] {
  return bookings.filter(
    ({ source }, at) => bookings.findIndex((other) => other.source.document === source.document) === at,
  );
}

/** `named` puts the stand on the line, for a question about several. */
function Holders({ occupancy, named }: { occupancy: Occupancy; named: boolean }): ReactElement {
  const { customerView } = use(ResultsContext);
  const { stand, bookings, hall, plan } = occupancy;
  const companies = [...new Set(bookings.flatMap(({ company }) => company || []))];
  const [first] = bookings;
  const size = companies.length === 1 && withUnit(first, 'size');
  const where = joined([describeEdition(occupancy), describeStand({ stand, hall })], ', ');
  return (
    <li className="occupancy">
      <p className="occupancy-edition">
        <strong>{describeEdition(occupancy) || 'Edition not known'}</strong>
        <span>
          {joined([
            describeStand({ stand: named ? stand : undefined, hall }),
            companies.length > 1 && `shared by ${count(companies.length, 'company', 'companies')}`,
            size && `size ${size}`,
          ])}
        </span>
      </p>
      <div className="occupancy-companies" data-many={companies.length > FEW}>
        {companies.map((company) => (
          <button key={company} type="button" title="Show this company’s history" onClick={() => runQuery(company)}>
            {company}
          </button>
        ))}
        {companies.length === 0 && (customerView ? 'Hidden in customer view' : first && <Cells cells={first.cells} />)}
      </div>
      <div className="occupancy-sources">
        {firstOfEachFile(bookings).map(({ source }) => (
          <SourceLink key={source.document} source={source} />
        ))}
        <PlanButton plan={plan} />
        {companies.length > 0 && !customerView && (
          <IconButton
            icon={Copy}
            size="small"
            label="Copy with citation"
            onClick={() => copyCited(`${companies.join('; ')}\n${where}`, first.source)}
          />
        )}
      </div>
    </li>
  );
}

export function StandAnswer({ answer }: { answer: Extract<Answer, { kind: 'stand' }> }): ReactElement {
  const { stand, focus, occupancies, mentions } = answer;
  const several = stand.includes(', ');
  const planned = occupancies.find(({ plan }) => plan);
  // For a question about neighbours, the holder in large type would be taken for the neighbour.
  const alone = occupancies.length === 1 && focus === 'occupants';
  return (
    <>
      <h2 className="answer-label">
        {several ? 'Stands' : 'Stand'} <span className="answer-code">{stand}</span>
        {occupancies.length === 0 && ': in no exhibitor list, but mentioned'}
      </h2>
      {focus === 'neighbours' && occupancies.length > 0 && (
        <>
          <Neighbours
            plan={planned?.plan}
            where={planned && joined([describeEdition(planned), describeStand(planned)])}
          />
          <h3 className="answer-label">On the stand itself</h3>
        </>
      )}
      {occupancies.length > 0 && (
        <ul className="occupancies" data-layout={alone ? 'large' : occupancies.length > MOST_ROOMY ? 'close' : 'roomy'}>
          {occupancies.map((occupancy, position) => (
            <Holders key={position} occupancy={occupancy} named={several} />
          ))}
        </ul>
      )}
      <Quotes quotes={mentions} leading={occupancies.length === 0} />
    </>
  );
}
