import type { ReactElement } from 'react';
import type { Booking, PlanLink } from '../../../search/types.ts';
import { describeEdition } from '../../parts/wording.ts';
import { describeHall } from '../stand-words.ts';
import { PlanButton, SourceLink } from './links.tsx';
import { withUnit } from './with-unit.ts';

interface HistoryProps {
  company: string;
  bookings: (Booking & { plan?: PlanLink })[];
}

/** A column that is empty for every booking, or only repeats the company's name, is left out. */
const COLUMNS: Record<string, (booking: Booking) => string | undefined> = {
  'Listed as': ({ company }) => company,
  Stand: ({ stand }) => stand,
  Hall: ({ stand, hall }) => (hall && stand?.includes(describeHall(hall)!) ? undefined : hall),
  Size: (booking) => withUnit(booking, 'size'),
  Fee: (booking) => withUnit(booking, 'fee'),
};

/** A company's bookings, one a line. */
export function History({ company, bookings }: HistoryProps): ReactElement {
  const columns = Object.entries(COLUMNS).filter(([, cell]) =>
    bookings.map(cell).some((value) => value && value !== company),
  );
  return (
    <table className="table answer-history">
      <thead>
        <tr>
          <th>Edition</th>
          {columns.map(([heading]) => (
            <th key={heading}>{heading}</th>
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
            {columns.map(([heading, cell]) => (
              <td key={heading} data-column={heading}>
                {cell(booking)}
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
