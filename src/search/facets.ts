import { countIn } from '../index/sets.ts';
import type { PassageSet } from '../index/shelf.ts';
import type { Filter, Named, Question } from './question/types.ts';
import { rewrite } from './question/words.ts';
import { type Scope, scopesOf } from './scopes.ts';
import type { Chip, Corpus, Facet, SearchResults } from './types.ts';

const MOST_FACETS = 12;

interface Counted {
  scope: Scope;
  count: number;
  /** The filters that hide it. */
  against: Filter[];
}

function facetOf({ query, filters }: Question, counted: Counted[], kind: 'show' | 'year' | 'type'): Facet[] {
  const own = filters.find((filter) => filter.kind === kind);
  const counts = new Map<string, number>();
  // A facet ignores its own filter, so that it shows what else there is to choose.
  for (const { scope, count, against } of counted) {
    if (scope[kind] && against.every((filter) => filter === own))
      counts.set(String(scope[kind]), (counts.get(String(scope[kind])) ?? 0) + count);
  }
  return [...counts]
    .sort(([a, inA], [b, inB]) => (kind === 'year' ? Number(b) - Number(a) : inB - inA || a.localeCompare(b, 'en')))
    .slice(0, MOST_FACETS)
    .map(([label, count]) => {
      const value = /[\s"]/.test(label) ? `"${label.replaceAll('"', '')}"` : label;
      return { label, count, query: `${rewrite(query, own?.words ?? [])} ${kind}:${value}`.trim() };
    });
}

function chipsOf(question: Question, counted: Counted[]): Chip[] {
  const { query, stands, hall, clause, references, company, phrases, excluded, filters } = question;
  const chips = (kind: Chip['kind'], all: (Named | undefined)[], label = ({ typed }: Named): string => typed): Chip[] =>
    all.flatMap((named) => (named ? [{ kind, label: label(named), without: rewrite(query, named.words) }] : []));
  const hiddenBy = (filter: Filter): number =>
    counted.reduce((sum, { count, against }) => (against.length === 1 && against[0] === filter ? sum + count : sum), 0);
  return [
    ...chips('company', [company]),
    ...chips('hall', [hall]),
    ...chips('stand', stands, ({ typed }) => typed.toUpperCase()),
    ...chips('reference', references),
    ...chips('clause', [clause]),
    ...chips('phrase', phrases),
    ...filters.map((filter) => ({
      kind: filter.kind,
      label: filter.label,
      hides: hiddenBy(filter),
      without: rewrite(query, filter.words),
    })),
    ...chips('excluded', excluded),
  ];
}

/** Chips and facets, counted over every passage that matches when no filter is applied. */
export function countMatches(
  corpus: Corpus,
  question: Question,
  matching: PassageSet,
): Pick<SearchResults, 'chips' | 'facets' | 'matches'> {
  const counted: Counted[] = [];
  for (const scope of scopesOf(corpus)) {
    const count = countIn(matching, scope.first, scope.count);
    if (count > 0)
      counted.push({ scope, count, against: question.filters.filter((filter) => filter.test(scope) === false) });
  }
  const [show, year, type] = (['show', 'year', 'type'] as const).map((kind) => facetOf(question, counted, kind));
  const matches = counted.reduce((sum, { count, against }) => (against.length > 0 ? sum : sum + count), 0);
  return { chips: chipsOf(question, counted), facets: { show, year, type }, matches };
}
