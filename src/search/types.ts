import type { QueryEmbedding, TokenSigns } from '../embed/types.ts';
import type { PassageIndex, PassageRef } from '../index/passage-index.ts';
import type { ColumnRole, Facts, Passage } from '../passages/types.ts';
import type { Place } from '../read/types.ts';
import type { CustomFormat, Span, SynonymGroup } from '../text/types.ts';

export interface SearchSettings {
  /** The constant of reciprocal rank fusion. */
  fusionK: number;
  rerank: boolean;
  synonyms: SynonymGroup[];
  formats: CustomFormat[];
}

export interface DocumentInfo {
  /** Every path that the file is known by, the first one leading. */
  paths: string[];
  /** Guessed facts, with the user's corrections applied. */
  facts: Facts;
}

/** What a search reads. `documents` and `settings` are replaced, never changed in place: caches hang on them. */
export interface Corpus {
  index: PassageIndex;
  documents: ReadonlyMap<string, DocumentInfo>;
  settings: SearchSettings;
  /** In the order asked; undefined for a passage that has just been removed. */
  loadPassages(refs: PassageRef[]): Promise<(Passage | undefined)[]>;
  loadTokens(textKeys: number[]): Promise<(TokenSigns | undefined)[]>;
  /** Undefined when there is no working model. */
  embedQuery(text: string): Promise<QueryEmbedding | undefined>;
}

export interface SearchRequest {
  /** The whole state of a search: filters too are written in it. */
  query: string;
  /** Hides amounts and whatever belongs to a company other than the one asked about. */
  customerView?: boolean;
  /** Leaves the model out, for a first paint while it loads. */
  keywordOnly?: boolean;
}

/** `partial` is a part of a longer identifier; `meaning` is a word that the model matched. */
export type MarkKind = 'identifier' | 'partial' | 'word' | 'synonym' | 'meaning';

export interface Mark extends Span {
  kind: MarkKind;
}

/** Text with its marks, which are in order and never overlap. */
export interface Marked {
  text: string;
  marks: Mark[];
}

/** Enough to cite a passage and to open it. */
export interface Source extends PassageRef, Facts {
  /** The first path without its folder. */
  file: string;
  paths: string[];
  place: Place;
}

export interface Explanation {
  terms: { term: string; idf: number; score: number; synonym: boolean }[];
  bm25: number;
  cosine?: number;
  /** The ranks that were fused, which count within the exact matches when the hit is one, and their sum. */
  fusion?: { k: number; keywordRank?: number; vectorRank?: number; sum: number };
  /** Late interaction: the combined score, and which word of the passage answered each word of the query. */
  rerank?: { score: number; pairs: { asked: string; answered: string; similarity: number }[] };
}

export interface Hit {
  /** The same in every list that holds the passage. */
  key: string;
  source: Source;
  heading?: Marked;
  snippet: Marked;
  /** Set for a table row; the snippet then holds its other cells. */
  row?: { company?: Marked; stand?: Marked; hall?: Marked };
  /** From 1; equal scores share a rank. `fused` is plain rank fusion, `best` the place in the leading list. */
  ranks: { keyword?: number; vector?: number; fused?: number; best?: number };
  /** It holds the query's identifier or company, and comes first by rule. */
  exact: boolean;
  /** How many other passages have the same text. The leading list shows such a text once. */
  copies: number;
  /** It matches neither by word nor closely by meaning. In the leading list, weak hits come last. */
  weak: boolean;
  /** Customer view withheld it: its text and file name are empty. */
  hidden: boolean;
  why: Explanation;
}

/** One part of how the question was read. */
export interface Chip {
  kind:
    'stand' | 'hall' | 'reference' | 'clause' | 'company' | 'show' | 'year' | 'type' | 'phrase' | 'excluded' | 'file';
  label: string;
  /** For a filter, the matching passages that it hides. */
  hides?: number;
  /** The query to run when the chip is removed. */
  without: string;
}

/** A label, and the query to run when it is chosen. */
export interface Offer {
  label: string;
  query: string;
}

export interface Facet extends Offer {
  count: number;
}

export interface Suggestion extends Offer {
  kind: 'company' | 'stand' | 'show';
}

/** One table row, as an answer shows it. Values are cells as printed. */
export interface Booking {
  company?: string;
  stand?: string;
  hall?: string;
  size?: string;
  fee?: string;
  /** Every filled cell under its own heading. */
  cells: { heading: string; value: string; role?: ColumnRole }[];
  source: Source;
}

export interface Quote {
  snippet: Marked;
  source: Source;
}

/** A floor plan that shows a stand: open `source` in the viewer with `query` to highlight it. */
export interface PlanLink {
  source: Source;
  query: string;
}

/** Who held a stand at one edition of one show, in one hall. */
export interface Occupancy {
  show?: string;
  year?: number;
  hall?: string;
  /** As its list prints it. A question may name several. */
  stand: string;
  /** Every sharer. */
  bookings: Booking[];
  plan?: PlanLink;
}

export type Answer =
  /** Newest first. `mentions` quotes prose that names the stand; it is all there is when no list holds the stand. */
  | { kind: 'stand'; stand: string; focus: 'occupants' | 'neighbours'; occupancies: Occupancy[]; mentions: Quote[] }
  /** Bookings are newest first. `focus` is what the question was after. */
  | {
      kind: 'company';
      company: string;
      focus: 'history' | 'cells' | 'neighbours';
      bookings: (Booking & { plan?: PlanLink })[];
      documents: Source[];
      similar: Offer[];
    }
  /** The document that a reference names, or the clause asked for, first; other documents that hold it follow. */
  | { kind: 'reference'; reference: string; quotes: Quote[] }
  /** Complete, in order of stand. */
  | { kind: 'list'; title: string; bookings: Booking[] }
  /** `message` is as "No stand 4C21 in the 2024 files". `near` are different codes; `elsewhere`, other editions. */
  | { kind: 'none'; message: string; near: Offer[]; elsewhere: Offer[] };

export interface SearchResults {
  query: string;
  /** Fused, and re-ranked when `reranked` is set. */
  best: Hit[];
  keyword: Hit[];
  vector: Hit[];
  reranked: boolean;
  /** `unreadable`: the model cannot read the query's script. `off`: no model, or keyword only was asked. */
  meaning: 'on' | 'off' | 'unreadable';
  /** Passages that match by keyword within the filters. */
  matches: number;
  answer?: Answer;
  chips: Chip[];
  facets: { show: Facet[]; year: Facet[]; type: Facet[] };
  suggestions: Suggestion[];
  corrections: { typed: string; used: string }[];
  synonyms: { typed: string; used: string[] }[];
}

/** What a custom format matches in the library, or why its pattern is refused. */
export type FormatPreview = { error: string } | { matches: { text: string; count: number }[]; complete: boolean };
