import type { ReactElement } from 'react';
import type { Booking } from '../../../search/types.ts';
import { VirtualTable, type Column } from '../../parts/VirtualTable.tsx';
import { describeEdition } from '../../parts/wording.ts';
import { describeHall } from '../stand-words.ts';
import { SourceLink } from './links.tsx';
import { withUnit } from './with-unit.ts';

interface BookingColumn extends Column<Booking> {
  cell: (booking: Booking) => string | undefined;
  /** Left out when every booking has the same, so that the names get the room. */
  ifVaried?: boolean;
}

const COLUMNS: BookingColumn[] = [
  { heading: 'Stand', width: 'max(15cqw, 130px)', cell: ({ stand }) => stand },
  { heading: 'Company', cell: ({ company }) => company },
  { heading: 'Hall', width: '10%', minor: true, ifVaried: true, cell: ({ hall }) => describeHall(hall) },
  { heading: 'Size', width: '96px', minor: true, cell: (booking) => withUnit(booking, 'size') },
  { heading: 'Fee', width: '104px', cell: (booking) => withUnit(booking, 'fee') },
  { heading: 'Edition', width: '20cqw', ifVaried: true, cell: ({ source }) => describeEdition(source) },
];
const SOURCE: Column<Booking> = {
  heading: 'Source',
  width: 'var(--source-width)',
  cell: ({ source }) => <SourceLink source={source} />,
};

export function BookingTable({ title, bookings }: { title: string; bookings: Booking[] }): ReactElement {
  const telling = COLUMNS.filter(({ cell, ifVaried }) =>
    ifVaried ? new Set(bookings.map(cell)).size > 1 : bookings.some(cell),
  );
  return <VirtualTable label={title} rows={bookings} rowHeight={36} columns={[...telling, SOURCE]} />;
}
