import { both, isEmpty, without } from '../../index/sets.ts';
import { FIELD } from '../../text/terms.ts';
import { boundsOf, surest } from '../bounds.ts';
import { companyDocuments, companyMentions, companyRows } from '../holders.ts';
import { printedForms } from '../names.ts';
import { companyTerms } from '../question/companies.ts';
import { focusOf } from '../question/intent.ts';
import type { Company } from '../question/types.ts';
import { rewrite } from '../question/words.ts';
import { passagesOf } from '../scopes.ts';
import { loadAll } from '../hits/sources.ts';
import { commonestFirst, slips } from '../query/spelling.ts';
import type { Answer, Offer } from '../types.ts';
import { absent, otherEditions } from './absent.ts';
import type { Asked } from './answer.ts';
import { loadBookings, planOf } from './bookings.ts';
import { firstOfEach } from './quotes.ts';

const MOST_SIMILAR = 5;
const MOST_DOCUMENTS = 20;

/** Names that extend this one, that it extends, or that are a slip away. They are other companies until a person says not. */
async function similarNames({ corpus, question }: Asked, { key, keys, words }: Company): Promise<Offer[]> {
  const isSimilar = (term: string): boolean => {
    const other = term.slice(FIELD.company.length);
    const isSlip = key.length >= 5 && Math.abs(other.length - key.length) <= 1 && slips(key, other) === 1;
    return !keys.includes(other) && (other.startsWith(`${key} `) || key.startsWith(`${other} `) || isSlip);
  };
  const terms = commonestFirst(corpus.index.terms(FIELD.company + key.slice(0, 1), isSimilar));
  const own = corpus.index.holding(companyTerms(keys));
  const others = terms.filter((term) => !isEmpty(without(corpus.index.holding([term]), own)));
  const labels = new Set(await printedForms(corpus, others.slice(0, MOST_SIMILAR)));
  return [...labels].map((label) => ({ label, query: rewrite(question.query, words, label) }));
}

export async function answerCompany(asked: Asked, company: Company): Promise<Answer | undefined> {
  const { corpus, question, bounds } = asked;
  const { index } = corpus;
  const everyRow = companyRows(index, company);
  // "Acme contract" filters the documents; the history is worth having beside them all the same.
  const editions = question.filters.filter(({ kind }) => kind !== 'type');
  const rows = surest(everyRow, boundsOf(corpus, { filters: editions, excluded: [] }));

  const own = companyDocuments(corpus, company);
  const mentions = companyMentions(index, company);
  const ownPassages = both(
    both(
      mentions,
      passagesOf(corpus, ({ document }) => own.has(document)),
    ),
    bounds.allowed,
  );
  const named = both(index.holding(company.keys.map((key) => FIELD.named + key)), bounds.allowed);
  const documents = firstOfEach(corpus, [ownPassages, without(named, everyRow)]).slice(0, MOST_DOCUMENTS);
  const isMentioned = !isEmpty(both(mentions, bounds.certain));
  const elsewhere = otherEditions(corpus, question, everyRow);
  const spelt = companyTerms(company.keys).filter((term) => index.count(term) > 0);

  const [booked, sources, similar, [name = company.typed]] = await Promise.all([
    loadBookings(corpus, rows),
    loadAll(corpus, documents),
    similarNames(asked, company),
    printedForms(corpus, spelt.slice(0, 1)),
  ]);
  // Text that has the name may be about this company or another: the hits show it, and no card decides.
  if (booked.length + sources.length === 0)
    return isMentioned ? undefined : absent(question, `record of ${name}`, similar, elsewhere);
  const bookings = await Promise.all(
    booked.map(async ({ row: { stands }, booking }) => ({
      ...booking,
      plan: stands[0] && (await planOf(corpus, stands[0].key, booking.source)),
    })),
  );
  return {
    kind: 'company',
    company: bookings[0]?.company ?? name,
    focus: focusOf(question),
    bookings,
    documents: sources.map(({ source }) => source),
    similar,
  };
}
