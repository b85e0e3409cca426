import { both, isEmpty } from '../../index/sets.ts';
import { ANY_STAND, FIELD } from '../../text/terms.ts';
import { surest } from '../bounds.ts';
import type { Named } from '../question/types.ts';
import { byEdition } from '../scopes.ts';
import type { Answer } from '../types.ts';
import { absent, otherEditions } from './absent.ts';
import type { Asked } from './answer.ts';
import { loadBookings } from './bookings.ts';

const byStand = new Intl.Collator('en', { numeric: true }).compare;

/** Everyone in a hall. A library with no list of stands has no such answer to give. */
export async function answerHall({ corpus, question, bounds }: Asked, hall: Named): Promise<Answer | undefined> {
  const listed = corpus.index.holding([ANY_STAND]);
  if (isEmpty(listed)) return undefined;
  const everywhere = both(corpus.index.holding([FIELD.hall + hall.key]), listed);
  const rows = surest(everywhere, bounds);
  if (isEmpty(rows))
    return absent(question, `exhibitors of hall ${hall.typed}`, [], otherEditions(corpus, question, everywhere));
  const booked = await loadBookings(corpus, rows);
  booked.sort(
    (a, b) =>
      byEdition(a.booking.source, b.booking.source) || byStand(a.row.stands[0]?.key ?? '', b.row.stands[0]?.key ?? ''),
  );
  const title = [`Hall ${hall.typed}`, ...question.filters.map(({ label }) => label)].join(', ');
  return { kind: 'list', title, bookings: booked.map(({ booking }) => booking) };
}
