import { both, either, isEmpty, without } from '../../index/sets.ts';
import type { PassageSet } from '../../index/shelf.ts';
import { ANY_STAND, codeTerm, FIELD, spotTerm } from '../../text/terms.ts';
import type { Bounds } from '../bounds.ts';
import {
  companyDocuments,
  companyMentions,
  companyRows,
  documentsAbout,
  standMentions,
  standRows,
} from '../holders.ts';
import type { Query } from '../query/query.ts';
import { companyTerms } from '../question/companies.ts';
import { topicOf } from '../question/intent.ts';
import type { Question } from '../question/types.ts';
import { passagesOf } from '../scopes.ts';
import type { Corpus } from '../types.ts';

/** Passages that come before all those of later tiers, whatever their scores. */
export interface Tier {
  passages: PassageSet;
  /** They answer equally well, so the newest edition leads and the file's order holds. */
  listed?: boolean;
}

const within = (corpus: Corpus, documents: Set<string>): PassageSet =>
  passagesOf(corpus, ({ document }) => documents.has(document));

/** The passages of the documents that the question singles out by company, reference or stand, if it does. */
export function namedDocuments(corpus: Corpus, question: Question): PassageSet | undefined {
  const { company, references, stands } = question;
  const sets = references.map(({ terms }) => documentsAbout(corpus, corpus.index.holding(terms)));
  if (company) sets.push(companyDocuments(corpus, company));
  if (stands.length > 0) sets.push(documentsAbout(corpus, standMentions(corpus, question)));
  return sets.length > 0 ? sets.map((documents) => within(corpus, documents)).reduce((a, b) => both(a, b)) : undefined;
}

function tiersOf(corpus: Corpus, question: Question, query: Query, { allowed }: Bounds): Tier[] {
  const { index } = corpus;
  const { stands, hall, clause, references, company, phrases } = question;
  const hasTopic = topicOf(question).length > 0;
  const documents = namedDocuments(corpus, question);
  const rows = stands.length > 0 ? standRows(index, question, allowed).rows : undefined;
  // The same code in another hall is another stand.
  const mentions = (): PassageSet => without(standMentions(corpus, question), index.holding(hall ? [ANY_STAND] : []));
  const holders = [
    ...(rows ? [either(rows, mentions())] : hall ? [index.holding([FIELD.hall + hall.key])] : []),
    ...references.map(({ terms }) => index.holding(terms)),
    ...phrases.map(({ key }) => index.holding([key])),
    ...(company ? [companyMentions(index, company)] : []),
  ];
  const tiers: Tier[] = [];
  // The clause itself, then text that refers to it.
  if (clause)
    return [FIELD.clause, FIELD.code].map((field) => ({
      passages: both(index.holding([field + clause.key]), documents),
    }));
  if (holders.length === 0) return [];

  const all = holders.reduce((a, b) => both(a, b));
  const onTopic = index.holding([...query.terms].flatMap(([term, { topical }]) => (topical ? [term] : [])));
  // "Acme cancellation terms": the clause does not name Acme, but its contract does.
  if (hasTopic && documents) tiers.push({ passages: both(either(documents, all), onTopic) });
  const cells = rows ?? (company && companyRows(index, company));
  // Rows that print the code as it was typed come before those where a range, or hall and stand together, give it,
  // and a bare number on the floor before a room of that number.
  const printed = both(
    index.holding(stands.map(({ key }) => FIELD.stand + key)),
    index.holding(stands.map(({ key }) => codeTerm(key))),
  );
  const isBare = stands.some(({ key }) => /^\d+$/.test(key));
  const onFloor = isBare ? index.holding(stands.map(({ key }) => spotTerm(undefined, key))) : printed;
  for (const sure of rows ? [both(printed, onFloor), printed] : [])
    tiers.push({ passages: both(both(sure, all), rows), listed: true });
  if (cells) tiers.push({ passages: both(cells, all), listed: true });
  if (rows) tiers.push({ passages: rows, listed: true });
  // A company's name with its legal form is surer than its bare words.
  const named = company && !hasTopic ? both(all, index.holding(companyTerms(company.keys))) : undefined;
  if (documents)
    tiers.push({
      passages: both(both(all, documents), named && !isEmpty(named) ? named : undefined),
      listed: !hasTopic,
    });
  if (hall && !hasTopic) tiers.push({ passages: both(all, index.holding([ANY_STAND])), listed: true });
  if (named) tiers.push({ passages: named });
  // A hall or a company narrows a topic, but holding only its name answers nothing.
  const onlyNarrows = hasTopic && !rows && references.length + phrases.length === 0;
  if (onlyNarrows) return [...tiers, { passages: both(all, onTopic) }];
  return [...tiers, { passages: all }, { passages: holders.reduce(either) }];
}

/**
 * The one rule above the rankings: passages that hold what the question names come first. Rank fusion alone would
 * bury them, since a near miss that both retrievers like outscores an exact hit that only one finds.
 * The tiers do not overlap, and in each the passages of the asked edition precede those of an unknown one.
 */
export function exactTiers(corpus: Corpus, question: Question, query: Query, bounds: Bounds): Tier[] {
  const wanted = tiersOf(corpus, question, query, bounds);
  const tiers: Tier[] = [];
  let placed: PassageSet | undefined;
  for (const bound of bounds.allowed ? [bounds.certain, bounds.allowed] : [undefined]) {
    for (const tier of wanted) {
      const passages = both(placed ? without(tier.passages, placed) : tier.passages, bound);
      if (isEmpty(passages)) continue;
      tiers.push({ ...tier, passages });
      placed = placed ? either(placed, passages) : passages;
    }
  }
  return tiers;
}
