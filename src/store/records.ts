import type { PassageEmbedding } from '../embed/types.ts';
import type { Segment } from '../index/segment.ts';
import type { Vectors } from '../index/vectors.ts';
import type { ColumnRoles, Facts, Table } from '../passages/types.ts';
import type { ReadFailure, Reading, RecognisedPage } from '../read/types.ts';
import type { Key } from './database.ts';
import type { Sealed } from './seal.ts';

/** Rises when a key, or the shape of a record that cannot be derived again, changes. */
export const FORMAT_VERSION = 1;

export type Failure = ReadFailure | { cause: 'crashed' | 'interrupted' | 'storage'; message: string };

/** One path in the library. Ids sort in the order in which their files were dropped. */
export interface EntryRecord {
  id: string;
  path: string;
  size: number;
  addedAt: number;
  /** The hash of the stored original. A failed file has one only where reading it again could help. */
  content?: string;
  failure?: Failure;
}

/** What the person typed about one document. A null fact is one that they cleared. */
export interface Corrections {
  facts: { [Name in keyof Facts]?: Facts[Name] | null };
  columns: Record<number, ColumnRoles>;
}

/** A file's passages in summary, and what they were derived from. */
export interface DocumentRecord {
  /** The hash of the original. */
  id: string;
  /** Names this set of passage pages, so that deriving the document again overwrites nothing in use. */
  derivation: string;
  path: string;
  columns: Corrections['columns'];
  readerVersion: number;
  passages: number;
  rows: number;
  facts: Facts;
  tables: Table[];
  pages?: number;
  awaitingOcr: number[];
  gaps: Reading['gaps'];
}

export interface SegmentRecord {
  passagesVersion: number;
  segmentVersion: number;
  segment: Segment;
  documents: DocumentRecord[];
}

/** A reader's output. It is JSON, since a string crosses between workers and into storage at no cost. */
export interface ReadingRecord {
  readerVersion: number;
  json: string;
}

/** `failed` says why the page gave nothing; it is not tried again unless the person asks. */
export type OcrRecord = RecognisedPage & { failed?: string };

export type EmbeddingRecord = PassageEmbedding & { model: string };

/** Records that may have no user left. They are swept once no tab holds the lock of this record's key. */
export interface TrashRecord {
  contents: string[];
  textKeys: Float64Array;
}

/** The files of a drop. They are listed as interrupted if no tab holds the lock of this record's key. */
export type DropRecord = Pick<EntryRecord, 'id' | 'path' | 'size' | 'addedAt'>[];

/** Every key in the store. With an empty last argument, a function gives the prefix of its kind. */
export const KEYS = {
  manifest: 'manifest' as Key<{ format: number }>,
  /** Changes with every commit, so that another tab can tell that it is behind. */
  revision: 'revision' as Key<string>,
  entry: (id: string): Key<EntryRecord> => `entry/${id}`,
  corrections: (content: string): Key<Corrections> => `corrections/${content}`,
  user: (name: string): Key<unknown> => `user/${name}`,
  folder: (name: string): Key<FileSystemDirectoryHandle> => `folder/${name}`,

  /** The prefix of all that is stored for one content. */
  file: (content: string): string => (content ? `file/${content}/` : 'file/'),
  original: (content: string): Key<Uint8Array<ArrayBuffer> | Blob> => `file/${content}/original`,
  /** Kept in place of a locked file's password, which may open much else. */
  unlocked: (content: string): Key<Blob> => `file/${content}/unlocked`,
  reading: (content: string): Key<Sealed<ReadingRecord>> => `file/${content}/reading`,
  ocr: (content: string, page: number | ''): Key<Sealed<OcrRecord>> => `file/${content}/ocr/${page}`,
  /** How often a step has been started on this content without ending: a file can take the whole tab down. */
  attempts: (content: string, step: string): Key<number> => `file/${content}/attempts/${step}`,
  derivations: (content: string): string => `file/${content}/passages/`,
  passages: ({ id, derivation }: Pick<DocumentRecord, 'id' | 'derivation'>, page: number): Key<string> =>
    `file/${id}/passages/${derivation}/${page}`,

  segment: (id: string): Key<Sealed<SegmentRecord>> => `segment/${id}`,
  vectors: (segment: string): Key<Sealed<{ model: string; vectors: Vectors }>> => `vectors/${segment}`,
  embedding: (textKey: number | ''): Key<EmbeddingRecord> => `embedding/${textKey}`,

  trash: (id: string): Key<TrashRecord> => `trash/${id}`,
  drop: (id: string): Key<DropRecord> => `drop/${id}`,
  /** A byte for each of a drop's files, set once the file has been dealt with. */
  progress: (drop: string): Key<Uint8Array> => `progress/${drop}`,
};
