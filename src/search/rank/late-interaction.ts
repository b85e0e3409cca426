import { type QueryEmbedding, TOKEN_BYTES, TOKEN_DIMENSIONS, type TokenSigns } from '../../embed/types.ts';
import type { PassageIndex } from '../../index/passage-index.ts';
import { signDot, signTable } from '../../index/sign-table.ts';
import { analyse } from '../../text/analyse.ts';

/** A word of the query, the passage's word that answers it best, and how well. Words count runs of non-space characters. */
export interface WordMatch {
  asked: number;
  answered: number;
  similarity: number;
}

export interface Interaction {
  score: number;
  matches: WordMatch[];
}

/** The IDF of each word of a text; a stop word has none. */
function wordWeights(index: PassageIndex, text: string): number[] {
  return (text.match(/\S+/g) ?? []).map((word) =>
    Math.max(0, ...analyse(word).map(({ term, kind, extra }) => (kind === 'stop' || extra ? 0 : index.idf(term)))),
  );
}

/**
 * Scores passages by late interaction: each token of the query takes its best match among the passage's, and the
 * matches are summed with IDF weights. A word's tokens share its weight.
 */
export function lateInteraction(
  index: PassageIndex,
  text: string,
  query: QueryEmbedding,
): (passage: TokenSigns) => Interaction {
  const weights = wordWeights(index, text);
  const tokens = [...query.words].flatMap((word, i) => {
    if (!weights[word]) return [];
    const vector = query.tokens.subarray(i * TOKEN_DIMENSIONS, (i + 1) * TOKEN_DIMENSIONS);
    const share = 1 / query.words.filter((other) => other === word).length;
    // A token's own signs are the best that it can meet, so that scores 1.
    const most = vector.reduce((sum, value) => sum + Math.abs(value), 0) || 1;
    return [{ word, share, most, table: signTable(vector) }];
  });

  return ({ signs, words }) => {
    const matches = new Map<number, WordMatch>();
    let score = 0;
    for (const { word, share, most, table } of words.length > 0 ? tokens : []) {
      let [best, at] = [-Infinity, 0];
      for (let token = 0; token < words.length; token++) {
        const dot = signDot(table, signs, token * TOKEN_BYTES);
        if (dot <= best) continue;
        best = dot;
        at = token;
      }
      const similarity = (best / most) * share;
      const match = matches.get(word) ?? { asked: word, answered: words[at], similarity: 0 };
      match.similarity += similarity;
      matches.set(word, match);
      score += similarity * weights[word];
    }
    return { score, matches: [...matches.values()] };
  };
}
