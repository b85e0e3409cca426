import type { ReactElement } from 'react';
import type { Booking } from '../../../search/types.ts';
import { VirtualTable, type Column } from '../../parts/VirtualTable.tsx';
import { describeEdition } from '../../parts/wording.ts';
import { SourceLink } from './links.tsx';

const COLUMNS: (Column<Booking> & { cell: (booking: Booking) => string | undefined })[] = [
  { heading: 'Stand', width: '12%', cell: ({ stand }) => stand },
  { heading: 'Company', cell: ({ company }) => company },
  { heading: 'Hall', width: '8%', minor: true, cell: ({ hall }) => hall },
  { heading: 'Size', width: '8%', minor: true, cell: ({ size }) => size },
  { heading: 'Fee', width: '12%', cell: ({ fee }) => fee },
  { heading: 'Edition', width: '18%', cell: ({ source }) => describeEdition(source) },
];
const SOURCE: Column<Booking> = {
  heading: 'Source',
  width: '24%',
  cell: ({ source }) => <SourceLink source={source} />,
};

export function BookingTable({ title, bookings }: { title: string; bookings: Booking[] }): ReactElement {
  const filled = COLUMNS.filter(({ cell }) => bookings.some(cell));
  return <VirtualTable label={title} rows={bookings} rowHeight={36} columns={[...filled, SOURCE]} />;
}
