import { UNSPACED } from '../text/rules/unspaced.ts';

/** About one model token each: a short word or a piece of a long one, two digits, a mark, a Chinese character. */
const PIECE = new RegExp(String.raw`[${UNSPACED}]|[A-Za-z]{1,8}|\p{L}{1,2}|\d{1,3}|\S`, 'gu');

/**
 * An estimate, so that passages are the same for every model and reading never waits for one.
 * The embedder takes a passage that still runs over in windows, and cuts nothing.
 */
export const estimateTokens = (text: string): number => text.match(PIECE)?.length ?? 0;

/** Where a text may be cut, from the best place to the worst: sentences, words, anywhere. */
const CUTS = [/(?<=[.!?]["”’)]?\s|[。！？\n])(?!\p{Ll})/u, /(?<=\s)/, /(?=.)/su];

function pieces(text: string, budget: number, level = 0): { text: string; tokens: number }[] {
  return text.split(CUTS[level]).flatMap((piece) => {
    const tokens = estimateTokens(piece);
    return tokens > budget ? pieces(piece, budget, level + 1) : [{ text: piece, tokens }];
  });
}

/** Cuts a long text into parts of about equal size, none over `budget`, so that no scrap is left at the end. */
export function splitText(text: string, budget: number): string[] {
  const all = pieces(text, budget);
  let left = all.reduce((sum, { tokens }) => sum + tokens, 0);
  const parts: string[] = [];
  let [size, target] = [0, 0];
  for (const piece of all) {
    const isFull = size + piece.tokens > budget || (size + piece.tokens / 2 > target && left > budget - size);
    if (parts.length === 0 || isFull) {
      parts.push('');
      size = 0;
      target = left / Math.ceil(left / budget);
    }
    parts[parts.length - 1] += piece.text;
    size += piece.tokens;
    left -= piece.tokens;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
