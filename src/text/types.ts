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
