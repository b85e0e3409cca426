import type { PreTrainedTokenizer } from '@huggingface/transformers';

export interface Tokens {
  ids: number[];
  /** For each token, which run of non-space characters it came from. */
  words: number[];
}

export interface Tokeniser {
  /** Without special tokens. `shorten` gives the part of each word that the model is to see. */
  tokenise(text: string, shorten?: (word: string) => string): Tokens;
  /** The special tokens that the model expects around a text. */
  opening: number[];
  closing: number[];
  unknown: number;
}

const MAX_CACHED_WORDS = 50_000;

/** Tokenises word by word, which tells each token's word and lets repeated words come from a cache. */
export function createTokeniser(tokenizer: PreTrainedTokenizer): Tokeniser {
  const cache = new Map<string, number[]>();

  function idsOf(word: string): number[] {
    let ids = cache.get(word);
    if (!ids) {
      if (cache.size === MAX_CACHED_WORDS) cache.clear();
      // Byte-level vocabularies mark a word's start by the space before it; the others ignore that space.
      ids = tokenizer.encode(` ${word}`, { add_special_tokens: false });
      cache.set(word, ids);
    }
    return ids;
  }

  const bare = idsOf('a');
  const framed = tokenizer.encode(' a');
  const start = framed.indexOf(bare[0]);

  return {
    opening: framed.slice(0, start),
    closing: framed.slice(start + bare.length),
    unknown: tokenizer.unk_token_id,
    tokenise(text, shorten = (word) => word) {
      const tokens: Tokens = { ids: [], words: [] };
      text.match(/\S+/g)?.forEach((word, index) => {
        const shown = shorten(word);
        for (const id of shown ? idsOf(shown) : []) {
          tokens.ids.push(id);
          tokens.words.push(index);
        }
      });
      return tokens;
    },
  };
}
