import { isEmpty, without } from '../../index/sets.ts';
import type { PassageSet } from '../../index/shelf.ts';
import { ANY_STAND } from '../../text/terms.ts';
import type { Question } from '../question/types.ts';
import { foldedTextOf } from '../question/words.ts';
import { passagesOf } from '../scopes.ts';
import type { Corpus } from '../types.ts';

const OF_RULES =
  /^(?:can|may|must) |^(?:(?:how|when|what|where) (?:\S+ )?)?(?:can|could|should|must|do|will|are) (?:i|we|they) |\b(?:allowed|permitted|forbidden|prohibited|banned)\b/;
const OF_SUPPLIERS = /\b(?:who|any|anyone|find|buy|source|meet|sells?|makes?|suppl\w+|compan(?:y|ies))\b/;

/**
 * Where the answer to "can we serve alcohol" can be: in a manual or a contract, and not among the hundred exhibitors
 * who sell it. Undefined for any other question.
 */
export function houseRules(corpus: Corpus, { words, stands, hall, company }: Question): PassageSet | undefined {
  const said = foldedTextOf(words);
  if (stands.length > 0 || hall || company || !OF_RULES.test(said) || OF_SUPPLIERS.test(said)) return undefined;
  if (corpus.index.count(ANY_STAND) === 0) return undefined;
  const everything = passagesOf(corpus, () => true);
  const unlisted = without(everything, corpus.index.holding([ANY_STAND]));
  return isEmpty(unlisted) ? undefined : unlisted;
}
