import { both, isEmpty, without } from '../index/sets.ts';
import type { PassageSet } from '../index/shelf.ts';
import type { Question } from './question/types.ts';
import { passagesOf } from './scopes.ts';
import type { Corpus } from './types.ts';

/** What a question's filters leave. A set that is missing is the whole library. */
export interface Bounds {
  /** Not known to differ from any filter, and not excluded. */
  allowed?: PassageSet;
  /** Known to fit every filter. */
  certain?: PassageSet;
}

export function boundsOf(corpus: Corpus, { filters, excluded }: Pick<Question, 'filters' | 'excluded'>): Bounds {
  if (filters.length + excluded.length === 0) return {};
  const unwanted = corpus.index.holding(excluded.map(({ key }) => key));
  const allowed = without(
    passagesOf(corpus, (scope) => filters.every((filter) => filter.test(scope) !== false)),
    unwanted,
  );
  const certain = both(
    allowed,
    passagesOf(corpus, (scope) => filters.every((filter) => filter.test(scope))),
  );
  return { allowed, certain };
}

/** The members that are known to fit the filters or, if there are none, those that may. */
export function surest(set: PassageSet, { allowed, certain }: Bounds): PassageSet {
  const sure = both(set, certain);
  return isEmpty(sure) ? both(set, allowed) : sure;
}
