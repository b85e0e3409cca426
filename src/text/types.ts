/** A stretch of some text, in UTF-16 code units; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Words and phrases that the trade uses for one thing. */
export interface SynonymGroup {
  terms: string[];
  by: string;
  /** The day it was added, as YYYY-MM-DD. */
  on: string;
  why: string;
}

/** A user's own kind of identifier. */
export interface CustomFormat {
  name: string;
  /** RE2 syntax, matched without regard to case. RE2 never backtracks, so no pattern can hang a search. */
  pattern: string;
}

/**
 * - `word`: a stem. `stop`: a word too common to rank by. `number`: digits alone.
 * - `code`: a whole identifier, in canonical form. `part`: a piece of one.
 * - `field`: something that its context explains, such as the number after "booth".
 */
export type TokenKind = 'word' | 'stop' | 'number' | 'code' | 'part' | 'field';

export interface Token extends Span {
  term: string;
  kind: TokenKind;
  /** A second reading of text that another token covers. It takes no position in a phrase and adds no length. */
  extra: boolean;
}

/** Reads one chunk of text, with offsets into that chunk, or leaves it to the next rule. */
export type ChunkRule = (chunk: string) => Token[] | undefined;
