import type { Booking } from '../../../search/types.ts';
import { joined } from '../../parts/wording.ts';

const BARE_NUMBER = /^\d[\d.,'’\s]*$/;
/** Whatever a heading has in brackets, other than a year or a note's number. */
const BRACKETED = /[([]([^)\]]*[\p{L}\p{Sc}][^)\]]*)[)\]]/u;
const AREA_OR_CURRENCY = /(?<!\p{L})(?:sq\.? ?(?:m|ft)|m[²2]|ft[²2]|qm|EUR|GBP|USD|CHF|\p{Sc})(?!\p{L})/iu;

/**
 * A cell for a table that mixes files, and so cannot show each file's heading. A bare number takes the unit that its
 * heading names: 100 is not the same stand in square feet and in square metres.
 */
export function withUnit(booking: Pick<Booking, 'cells' | 'size' | 'fee'>, role: 'size' | 'fee'): string | undefined {
  const value = booking[role];
  const heading = booking.cells.find((cell) => cell.role === role)?.heading ?? '';
  const unit = BRACKETED.exec(heading)?.[1] ?? AREA_OR_CURRENCY.exec(heading)?.[0];
  return value && joined([value, BARE_NUMBER.test(value) && unit], ' ');
}
