import type { Place } from '../read/types.ts';

export const COLUMN_ROLES = ['company', 'stand', 'hall', 'show', 'year', 'size', 'fee'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** Which column plays each role. */
export type ColumnRoles = Partial<Record<ColumnRole, number>>;

export interface Table {
  /** The table's position among its document's tables, from 0. */
  number: number;
  headings: string[];
  roles: ColumnRoles;
  place: Place;
}

/** A stand that a row holds. Keys are canonical; `printed` is the file's own spelling. */
export interface Stand {
  key: string;
  printed: string;
  hall?: string;
}

export interface Row {
  table: Table;
  cells: string[];
  stands: Stand[];
  /** The row's own show and year, which override its file's. */
  show?: string;
  year?: number;
  /** Its status, where that says that the booking fell through. It then holds no stand. */
  lapsed?: string;
}

/** The unit of search: a few paragraphs under one heading, or one table row. */
export interface Passage {
  /** Paragraphs joined by line breaks; for a row, its cells joined by tabs. */
  text: string;
  heading?: string;
  place: Place;
  row?: Row;
}

export const DOCUMENT_TYPES = [
  'contract',
  'post-show report',
  'exhibitor list',
  'prospectus',
  'floor plan',
  'manual',
  'other',
] as const;
export type DocumentType = (typeof DOCUMENT_TYPES)[number];

export interface Facts {
  show?: string;
  /** The edition, not a year that the text merely mentions. */
  year?: number;
  type: DocumentType;
}

/** Everything that is worked out from one file's blocks. */
export interface CutDocument {
  passages: Passage[];
  facts: Facts;
  /** The tables that became rows, whose roles the user may correct. */
  tables: Table[];
}
