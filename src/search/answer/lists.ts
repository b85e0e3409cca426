import { both, either, isEmpty, without } from '../../index/sets.ts';
import type { PassageSet } from '../../index/shelf.ts';
import { hallOf } from '../../text/hall-key.ts';
import { ANY_STAND, FIELD, spotTerm } from '../../text/terms.ts';
import { surest } from '../bounds.ts';
import { companyRows } from '../holders.ts';
import type { Company, Named } from '../question/types.ts';
import { byEdition, passagesOf } from '../scopes.ts';
import type { Answer } from '../types.ts';
import { absent, otherEditions } from './absent.ts';
import type { Asked } from './answer.ts';
import { loadBookings } from './bookings.ts';

const byStand = new Intl.Collator('en', { numeric: true }).compare;

async function listOf({ corpus, question }: Asked, title: string, rows: PassageSet): Promise<Answer> {
  const booked = await loadBookings(corpus, rows);
  booked.sort(
    ({ row: { stands: a }, booking: first }, { row: { stands: b }, booking: second }) =>
      byEdition(first.source, second.source) ||
      Number(a.length === 0) - Number(b.length === 0) ||
      byStand(a.at(0)?.key ?? '', b.at(0)?.key ?? ''),
  );
  return {
    kind: 'list',
    title: [title, ...question.filters.flatMap(({ kind, label }) => (kind === 'type' ? [] : label))].join(', '),
    bookings: booked.map(({ booking }) => booking),
  };
}

/** Everyone in a hall. With no list of stands to go by, there is no such answer to give. */
export async function answerHall(asked: Asked, hall: Named): Promise<Answer | undefined> {
  const { corpus, question, bounds } = asked;
  const listed = corpus.index.holding([ANY_STAND]);
  if (isEmpty(both(listed, bounds.allowed))) return undefined;
  const everywhere = both(corpus.index.holding([FIELD.hall + hall.key]), listed);
  const rows = surest(everywhere, bounds);
  return isEmpty(rows)
    ? absent(corpus, question, `exhibitors of hall ${hall.typed}`, [], otherEditions(corpus, question, everywhere))
    : listOf(asked, /\p{L}{3}/u.test(hall.typed) ? hall.typed : `Hall ${hall.typed}`, rows);
}

/** Everyone at the show or in the year that was asked about, if a list is known to be of it. */
export async function answerShow(asked: Asked): Promise<Answer | undefined> {
  const rows = both(asked.corpus.index.holding([ANY_STAND]), asked.bounds.certain);
  return isEmpty(rows) ? undefined : listOf(asked, 'Exhibitors', rows);
}

/** The other companies on a company's stands. Undefined when it has no stand to share. */
export async function answerSharers(asked: Asked, company: Company): Promise<Answer | undefined> {
  const { corpus, question, bounds } = asked;
  const own = companyRows(corpus.index, company);
  const booked = (await loadBookings(corpus, surest(own, bounds))).filter(({ row }) => row.stands.length > 0);
  if (booked.length === 0) return undefined;
  const onStands = booked.map(({ row, booking: { source } }) =>
    both(
      corpus.index.holding(row.stands.map((stand) => spotTerm(hallOf(stand), stand.key))),
      passagesOf(corpus, (scope) => scope.document === source.document && byEdition(scope, source) === 0),
    ),
  );
  const others = without(onStands.reduce(either), own);
  const name = booked[0].booking.company ?? company.typed;
  return isEmpty(others)
    ? absent(corpus, question, `company shares a stand with ${name}`, [], [])
    : listOf(asked, `Sharing with ${name}`, others);
}
