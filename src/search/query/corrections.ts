import { phraseOf } from '../../text/analyse.ts';
import { fold } from '../../text/fold.ts';
import { printedForms } from '../names.ts';
import type { Query } from './query.ts';
import { correctedEnding, correctionOf, slips } from './spelling.ts';
import type { Corpus, SearchResults } from '../types.ts';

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
    unknown.slice(0, MOST_CORRECTED).map(async (word) => {
      const term = phraseOf(word.text);
      const correction = correctedEnding(corpus.index, word.folded) ?? correctionOf(corpus.index, term);
      if (!correction) return [];
      const [[used], embedding] = await Promise.all([printedForms(corpus, [correction]), corpus.embedQuery(word.text)]);
      // Stems that differ only in their last letter are mostly two forms of a word: "reducing" and "reduction".
      const isOtherForm =
        term.startsWith(correction.slice(0, -1)) &&
        correction.startsWith(term.slice(0, -1)) &&
        slips(word.folded, fold(used)) > 1;
      return isOtherForm || (embedding?.words.length === 1 && embedding.unknownShare === 0)
        ? []
        : [{ word, used: used.toLowerCase() }];
    }),
  );
  const mended = found.flat();
  return {
    query: mended.reduceRight(
      (query, { word, used }) => query.slice(0, word.start) + query.slice(word.start).replace(word.text, () => used),
      typed,
    ),
    corrections: mended.map(({ word, used }) => ({ typed: word.text, used })),
  };
}
