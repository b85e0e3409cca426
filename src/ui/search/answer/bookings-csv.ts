import type { Booking } from '../../../search/types.ts';
import { toCsv } from '../../parts/csv.ts';
import { describeSource } from '../../parts/wording.ts';

/** Cells by heading. A heading that is empty or comes twice is numbered, so that no cell is lost. */
function byHeading({ cells }: Booking): Map<string, string> {
  const values = new Map<string, string>();
  for (const { heading, value, role } of cells) {
    const base = heading || role || 'Column';
    let name = base;
    for (let n = 2; values.has(name); n++) name = `${base} ${n}`;
    values.set(name, value);
  }
  return values;
}

/** Every cell of every booking under its file's own heading, then where it came from. */
export function bookingsCsv(bookings: Booking[]): Blob {
  const rows = bookings.map(byHeading);
  const headings = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  return toCsv([
    [...headings, 'Source show', 'Source year', 'Source'],
    ...bookings.map(({ source }, position) => [
      ...headings.map((heading) => rows[position].get(heading)),
      source.show,
      source.year,
      describeSource(source),
    ]),
  ]);
}
