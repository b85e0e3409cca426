import { MODEL } from '../../embed/model.ts';
import type { PassageEmbedding } from '../../embed/types.ts';
import type { Labels } from '../../evaluate/types.ts';
import { SEGMENT_VERSION } from '../../index/segment.ts';
import { PASSAGES_VERSION } from '../../passages/cut.ts';
import { READER_VERSION } from '../../read/read.ts';
import type { SearchSettings } from '../../search/types.ts';
import type { Corrections, DocumentRecord, EntryRecord, OcrRecord, ReadingRecord } from '../records.ts';
import type { Indexed } from '../volumes.ts';
import { decrypt, encrypt } from './chunks.ts';
import { decodeFrames, encodeFrames } from './frames.ts';

/** The steps that made a pack's derived records. An app uses those of the steps that it shares. */
export const STEPS = { reader: READER_VERSION, passages: PASSAGES_VERSION, segment: SEGMENT_VERSION, model: MODEL.id };

/** Comes first. It lists all that the pack can make the store write. */
export interface Contents {
  kind: 'contents';
  steps: typeof STEPS;
  contents: string[];
  textKeys: Float64Array;
  /** Only those that the sender changed. */
  settings: Partial<SearchSettings>;
  labels: Labels;
  /** Files that could not be read and of which no copy was kept, so that the receiver knows of them too. */
  failures: EntryRecord[];
}

/** One original with every path that it has. */
export interface PackedFile {
  kind: 'file';
  content: string;
  entries: EntryRecord[];
  original: Uint8Array<ArrayBuffer>;
  corrections?: Corrections;
  /** What tells whether it is a version of a file that the receiver has. */
  summary?: Pick<DocumentRecord, 'facts' | 'tables'> & { textKeys: Float64Array };
  reading?: ReadingRecord;
  ocr: OcrRecord[];
  passages?: { derivation: string; pages: string[] };
}

export type Item =
  | Contents
  | PackedFile
  | ({ kind: 'volume' } & Indexed)
  | { kind: 'embeddings'; embeddings: (PassageEmbedding & { textKey: number })[] };

export function writePack(items: AsyncIterable<Item>, passphrase?: string): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  return encrypt(encodeFrames(items), passphrase);
}

/** Throws `Refusal`, perhaps after many items: use none of them until the last has come. */
export function readPack(file: Blob, passphrase?: string, onRead?: (bytes: number) => void): AsyncGenerator<Item> {
  return decodeFrames(decrypt(file, passphrase, onRead), file.size) as AsyncGenerator<Item>;
}
