import type { Span } from '../../text/types.ts';
import type { Language } from '../query/languages.ts';
import type { Scope } from '../scopes.ts';

/** A run of non-space characters, or the value of a `field:value`. Its span takes in the marks around it. */
export interface Word extends Span {
  /** Without the marks around it; a lone mark stays as it is. */
  text: string;
  folded: string;
  field?: string;
  /** Which pair of quotation marks it stands in. */
  quote?: number;
  excluded?: true;
  /** A stop word of the question's own language. */
  stop?: true;
  /** A reader has understood it, so that no later one may. */
  taken?: true;
}

export interface Filter {
  kind: 'show' | 'year' | 'type' | 'file';
  label: string;
  words: Word[];
  /** Undefined where the fact is not known: such passages stay, ranked lower. */
  test(scope: Scope): boolean | undefined;
}

/** Something that the question names exactly. */
export interface Named {
  /** Its canonical form. */
  key: string;
  /** As the person typed it. */
  typed: string;
  /** The words that said so, cue included. */
  words: Word[];
}

export interface Reference extends Named {
  /** A passage that holds any of these holds the reference. */
  terms: string[];
  /** Only a part of a longer identifier matches. */
  partial: boolean;
  /** It is known to be a reference, so that its absence is an answer. */
  certain: boolean;
}

export interface Company extends Named {
  keys: string[];
  /** Only the start of its name was typed. */
  shortened?: true;
}

/** A question as it has been read so far. Each reader takes the words that it understands. */
export interface Question {
  query: string;
  words: Word[];
  /** Set when it is not English. */
  language?: Language;
  filters: Filter[];
  stands: Named[];
  hall?: Named;
  clause?: Named;
  references: Reference[];
  company?: Company;
  phrases: Named[];
  excluded: Named[];
}
