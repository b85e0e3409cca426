import { both, isEmpty, without } from '../../index/sets.ts';
import { phraseOf } from '../../text/analyse.ts';
import { ANY_STAND, FIELD } from '../../text/terms.ts';
import { boundsOf, surest } from '../bounds.ts';
import { companyDocuments, companyMentions, companyRows } from '../holders.ts';
import { memoUntilChanged } from '../memo.ts';
import { printedForms } from '../names.ts';
import { companyTerms } from '../question/companies.ts';
import { asksFor, topicOf } from '../question/intent.ts';
import type { Company } from '../question/types.ts';
import { rewrite, textOf } from '../question/words.ts';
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

/** Every listed company, the commonest first. Reading them all from the index for each question would be felt. */
const listedCompanies = memoUntilChanged((index) =>
  commonestFirst(index.terms(FIELD.company)).map((term) => term.slice(FIELD.company.length)),
);

/** Names that hold this one, that it extends, or that are a slip away. They are other companies until a person says not. */
async function similarNames({ corpus, question }: Asked, { key, keys, words }: Company): Promise<Offer[]> {
  const isSlip = (other: string): boolean =>
    key.length >= 5 && Math.abs(other.length - key.length) <= 1 && slips(key, other) === 1;
  const isSimilar = (other: string): boolean =>
    other.includes(key)
      ? ` ${other} `.includes(` ${key} `) || isSlip(other)
      : other[0] === key[0] && (key.startsWith(`${other} `) || isSlip(other));
  const terms = listedCompanies(corpus.index)
    .filter((other) => isSimilar(other) && !keys.includes(other))
    .slice(0, MOST_SIMILAR * 2)
    .map((other) => FIELD.company + other);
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
  const inEditions = surest(everyRow, boundsOf(corpus, { filters: editions, excluded: [] }));
  // If they are not in the hall that was asked about, the answer is where they are.
  const rows = surest(inEditions, { certain: question.hall && index.holding([FIELD.hall + question.hall.key]) });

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
    return isMentioned ? undefined : absent(corpus, question, `record of ${name}`, similar, elsewhere);
  const bookings = await Promise.all(
    booked.map(async ({ row: { stands }, booking }) => ({
      ...booking,
      plan: stands[0] && (await planOf(corpus, stands[0].key, booking.source)),
    })),
  );
  return {
    kind: 'company',
    company: bookings[0]?.company ?? name,
    focus: (['neighbours', 'cells'] as const).find((focus) => asksFor(question, focus)) ?? 'history',
    bookings,
    documents: sources.map(({ source }) => source),
    similar,
  };
}

/** "Did Zorblat exhibit?", where there are lists to go by and no file has that name. */
export function answerStranger({ corpus, question, bounds }: Asked): Answer | undefined {
  const { index } = corpus;
  const { words } = question;
  const verb = words.findIndex(({ folded }) => /^exhibit(?:ed|ing)?$/.test(folded));
  const topic = topicOf(question);
  const name = words.slice(1, words.indexOf(topic[topic.length - 1]) + 1);
  // In "is smoking allowed while exhibiting", what comes before the verb is not its subject.
  const isSubject =
    name.length < verb &&
    words.slice(name.length + 1, verb).every(({ folded }) => /^(?:ever|be|been|not)$/.test(folded));
  const isAsked = /^(?:did|does|is|was|has|will)$/.test(words[0].folded) && name[0] === topic[0] && isSubject;
  if (!isAsked || isEmpty(both(index.holding([ANY_STAND]), bounds.certain))) return undefined;
  const holders = topic.map(({ text }) => index.holding([phraseOf(text)])).reduce((a, b) => both(a, b));
  return isEmpty(both(holders, bounds.allowed))
    ? absent(corpus, question, `record of ${textOf(name)}`, [], [])
    : undefined;
}
