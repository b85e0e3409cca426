import { both, isEmpty, without } from '../../index/sets.ts';
import { codeKey } from '../../text/code-key.ts';
import { companyKeys } from '../../text/company.ts';
import { hallOf } from '../../text/hall-key.ts';
import { ANY_STAND, codeTerm, FIELD, spotTerm } from '../../text/terms.ts';
import { surest } from '../bounds.ts';
import { standMentions, standRows } from '../holders.ts';
import { asksFor } from '../question/intent.ts';
import { byEdition, passagesOf } from '../scopes.ts';
import type { Answer, Corpus, Occupancy } from '../types.ts';
import { absent, nearCodes, otherEditions } from './absent.ts';
import type { Asked } from './answer.ts';
import { type BookedRow, loadBookings, planOf } from './bookings.ts';
import { joinedKeys } from '../question/stand-terms.ts';
import { firstOfEach, quote } from './quotes.ts';

const namesOf = ({ bookings }: Occupancy): string[] =>
  bookings.map(({ company = '' }) => companyKeys(company).at(0) ?? '');

/**
 * One occupancy for each list, edition and hall: `F60` is another stand in every hall. Two lists of one year may be a
 * draft and its successor, or a spring and an autumn show, so their companies are never taken for sharers.
 */
async function occupanciesOf(corpus: Corpus, rows: BookedRow[], terms: string[]): Promise<Occupancy[]> {
  const groups = new Map<string, Occupancy & { key: string; spot: string }>();
  for (const { row, booking } of rows) {
    const matching = row.stands.filter(
      (it) => terms.includes(FIELD.stand + it.key) || terms.includes(spotTerm(hallOf(it), it.key)),
    );
    // A cell such as "Verdi 2002" is indexed both with its room and without, and is one stand.
    const joined = matching.flatMap(({ key, hall }) => (hall ? joinedKeys(key, hall) : []));
    for (const { key, hall, printed } of matching.filter(({ key }) => !joined.includes(key))) {
      const inHall = hallOf({ key, hall });
      const spot = spotTerm(inHall, key);
      const { show, year, document } = booking.source;
      const stand = codeKey(printed) === key ? printed : key;
      const id = JSON.stringify([document, show, year, spot]);
      const group = groups.get(id) ?? { show, year, hall: hall ?? inHall, stand, key, spot, bookings: [] };
      if (!group.bookings.includes(booking)) group.bookings.push(booking);
      groups.set(id, group);
    }
  }
  // The floor's own stand comes before a room of that number.
  const sorted = [...groups.values()].sort(
    (a, b) =>
      byEdition(a, b) ||
      Number(a.hall !== undefined) - Number(b.hall !== undefined) ||
      (a.hall ?? '').localeCompare(b.hall ?? '', 'en', { numeric: true }) ||
      b.bookings.length - a.bookings.length,
  );
  const saysMore = (group: (typeof sorted)[number], at: number): boolean =>
    !sorted
      .slice(0, at)
      .some(
        (other) =>
          other.spot === group.spot &&
          byEdition(other, group) === 0 &&
          namesOf(group).every((name) => namesOf(other).includes(name)),
      );
  return Promise.all(
    sorted.filter(saysMore).map(async ({ show, year, hall, stand, key, bookings }) => {
      return { show, year, hall, stand, bookings, plan: await planOf(corpus, key, bookings[0].source) };
    }),
  );
}

export async function answerStand({ corpus, question, bounds, highlight }: Asked): Promise<Answer | undefined> {
  const { index } = corpus;
  const { stands, hall } = question;
  const stand = stands.map(({ typed }) => typed.toUpperCase()).join(', ');
  // Where the asked edition has a list, only that may answer: an undated one could be from any year.
  const listed = index.holding([ANY_STAND]);
  const hasList = !isEmpty(both(listed, bounds.certain));
  const within = hasList ? bounds.certain : bounds.allowed;
  const { rows, terms } = standRows(index, question, within);

  const everyRow = index.holding(stands.map(({ key }) => FIELD.stand + key));
  const inProse = without(standMentions(corpus, question), listed);
  const named = surest(
    both(hall && isEmpty(rows) ? both(inProse, index.holding([FIELD.hall + hall.key])) : inProse, within),
    bounds,
  );
  // A label on a plan shows that a stand was drawn, not that anyone was on it.
  const mentions = firstOfEach(corpus, [
    without(
      named,
      passagesOf(corpus, ({ type }) => type === 'floor plan'),
    ),
  ]);
  const quoted = mentions.length > 0 || hasList ? mentions : firstOfEach(corpus, [named]);

  if (isEmpty(rows) && quoted.length === 0) {
    // With no list to go by, a number in some table may be that stand under a heading that was not understood.
    if (!hasList && !isEmpty(both(index.holding(stands.map(({ key }) => codeTerm(key))), within))) return undefined;
    const elsewhere = otherEditions(corpus, question, everyRow);
    const inHall = hall ? both(index.holding([FIELD.hall + hall.key]), within) : within;
    const what = hall ? `stand ${stand} of hall ${hall.typed}` : `stand ${stand}`;
    return absent(corpus, question, what, await nearCodes(corpus, question, stands[0], FIELD.stand, inHall), elsewhere);
  }
  const [booked, quotes] = await Promise.all([loadBookings(corpus, rows), quote(corpus, quoted, highlight)]);
  const focus = asksFor(question, 'neighbours') ? 'neighbours' : 'occupants';
  return { kind: 'stand', stand, focus, occupancies: await occupanciesOf(corpus, booked, terms), mentions: quotes };
}
