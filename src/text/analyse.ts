import { DASH, SPACE } from './code-key.ts';
import { CONTEXTS, readContexts } from './contexts.ts';
import { AMOUNT, readAmount } from './rules/amounts.ts';
import { readCode } from './rules/codes.ts';
import { readUnspaced, UNSPACED } from './rules/unspaced.ts';
import { readPlainWord, readWords } from './rules/words.ts';
import { phraseParts, phraseTerm } from './terms.ts';
import type { ChunkRule, Token } from './types.ts';

/** In order: identifiers are recognised before words are split. */
const RULES: ChunkRule[] = [readPlainWord, readUnspaced, readAmount, readCode, readWords];

const LETTER = String.raw`[[\p{L}\p{M}\p{N}_\u00ad]--[${UNSPACED}]]`;
const GAP = `(?:${SPACE}?${DASH}${SPACE}?|${SPACE})`;
/** "4 C 12", but not "3 X 3". */
const SPACED_STAND = String.raw`\d{1,2}${GAP}[A-WYZ]${GAP}\d{1,3}[A-Z]?`;
const ENDS = String.raw`(?!${LETTER}|(?:[.\/]|${DASH})\d)`;

/** A run of unspaced script, a spaced stand, an amount, or letters and digits with the marks that join them. */
const CHUNK = new RegExp(
  String.raw`(?=\d)(?:${SPACED_STAND}|${AMOUNT})${ENDS}|${LETTER}+(?:(?:[.\/&'’]|${DASH})${LETTER}+)*|(?:[${UNSPACED}]\p{M}*)+`,
  'gv',
);

/** Most chunks are common words, and stemming is most of the analyser's work. */
const CACHE_SIZE = 100_000;
const cache = new Map<string, Token[]>();

function readChunk(chunk: string): Token[] {
  let tokens = cache.get(chunk);
  if (tokens) return tokens;
  for (const rule of RULES) tokens ??= rule(chunk);
  if (cache.size >= CACHE_SIZE) cache.clear();
  cache.set(chunk, (tokens ??= []));
  return tokens;
}

/** The tokens that need no context, which is all that a query of plain words can match. */
function analyseChunks(text: string, wanted?: RegExp): Token[] {
  const tokens: Token[] = [];
  for (const { 0: chunk, index } of text.matchAll(CHUNK)) {
    if (wanted && !wanted.test(chunk)) continue;
    for (const { term, kind, start, end, extra } of readChunk(chunk)) {
      tokens.push({ term, kind, start: index + start, end: index + end, extra });
    }
  }
  return tokens;
}

/**
 * The one analyser: the index, the query and the highlights all go through it.
 * Offsets point into `text` as given. Tokens that are not `extra` are in order and never overlap.
 */
export const analyse = (text: string): Token[] => analyseChunks(text).concat(readContexts(text));

const SPELLINGS = CONTEXTS.filter(({ kind }) => kind !== 'field');

/** `analyse` for a text whose stands, halls, clauses and companies are known in another way. */
export const analyseWithoutFields = (text: string): Token[] =>
  analyseChunks(text).concat(readContexts(text, SPELLINGS));

/** A quicker `analyse` for finding these terms. It leaves out tokens that cannot be among them. */
export function analyserFor(terms: string[]): (text: string) => Token[] {
  // Stemming shortens a plain word, and changes at most the last two letters of what is left.
  const starts = terms.filter((term) => /^[a-z]+$/.test(term)).map((term) => `^${term.slice(0, -2) || term[0]}`);
  const mayMatch = new RegExp([...starts, '[^a-z]'].join('|'), 'i');
  // A phrase needs the words between its own as well.
  const wanted = terms.some((term) => phraseParts(term).length > 1) ? undefined : mayMatch;
  const needsContext = terms.some((term) => /[\d:]/.test(term));
  return (text) => analyseChunks(text, wanted).concat(needsContext ? readContexts(text) : []);
}

/** The term that matches this text word for word; empty when it has no words. */
export const phraseOf = (text: string): string =>
  phraseTerm(analyseChunks(text).flatMap((token) => (token.extra ? [] : [token.term])));
