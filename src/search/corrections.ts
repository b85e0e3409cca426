import { printedForms } from './names.ts';
import type { Query } from './query-terms.ts';
import { correctionOf } from './spelling.ts';
import type { Corpus, SearchResults } from './types.ts';

const MOST_CORRECTED = 3;

/**
 * The query with its slips put right. A word that exists is never corrected: neither one that the library has,
 * nor one that the model's vocabulary holds whole, so "lease" does not become "least".
 */
export async function correctSlips(
  corpus: Corpus,
  typed: string,
  { unknown }: Query,
): Promise<{ query: string; corrections: SearchResults['corrections'] }> {
  const found = await Promise.all(
    unknown.slice(0, MOST_CORRECTED).map(async ({ word, term }) => {
      const correction = correctionOf(corpus.index, term);
      if (!correction) return [];
      const [[used], embedding] = await Promise.all([printedForms(corpus, [correction]), corpus.embedQuery(word.text)]);
      return embedding?.words.length === 1 && embedding.unknownShare === 0 ? [] : [{ word, used: used.toLowerCase() }];
    }),
  );
  const slips = found.flat();
  return {
    query: slips.reduceRight(
      (query, { word, used }) => query.slice(0, word.start) + query.slice(word.start).replace(word.text, () => used),
      typed,
    ),
    corrections: slips.map(({ word, used }) => ({ typed: word.text, used })),
  };
}
