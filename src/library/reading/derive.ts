import { buildSegment, type Segment } from '../../index/segment.ts';
import { cutDocument } from '../../passages/cut.ts';
import { READER_VERSION, readFile } from '../../read/read.ts';
import type { Block, Reading } from '../../read/types.ts';
import { unlockedCopy } from '../../read/unlocked-copy.ts';
import type { Change } from '../../store/commit.ts';
import { put } from '../../store/database.ts';
import { encodePages } from '../../store/passage-pages.ts';
import { type DocumentRecord, type Failure, KEYS, type OcrRecord, type ReadingRecord } from '../../store/records.ts';
import { seal, type Sealed } from '../../store/seal.ts';
import { withoutVectors } from '../../store/volumes.ts';
import { fileName } from '../../text/paths.ts';

/** Everything that a document is derived from. Given a stored reading, the file is not read again. */
export interface Job extends Pick<DocumentRecord, 'id' | 'path' | 'columns'> {
  source: { bytes: Uint8Array<ArrayBuffer>; password?: string } | ReadingRecord;
  ocr: OcrRecord[];
}

export interface Derived {
  record: DocumentRecord;
  segment: Segment;
  pages: string[];
  /** Set when the file was read. */
  reading?: Sealed<ReadingRecord>;
  /** Set when that took a password. */
  unlocked?: Blob;
}

export type Derivation = Derived | { failure: Failure };

/** Reads, cuts and indexes one file. It touches no storage, so it runs in a reader worker. */
export async function derive({ id, path, columns, source, ocr }: Job): Promise<Derivation> {
  const read =
    'json' in source
      ? { reading: JSON.parse(source.json) as Reading }
      : await readFile(fileName(path), source.bytes, { password: source.password });
  if ('failure' in read) return read;

  const { blocks, pages, scannedPages, gaps } = read.reading;
  const scans = ocr.filter(({ page }) => scannedPages.includes(page));
  const recognised = new Set(scans.map(({ page }) => page));
  const { passages, facts, tables } = cutDocument(path, withScans(blocks, scans), columns);
  const record = {
    id,
    derivation: crypto.randomUUID().slice(0, 8),
    path,
    columns,
    readerVersion: READER_VERSION,
    passages: passages.length,
    rows: passages.filter(({ row }) => row).length,
    facts,
    tables,
    pages,
    awaitingOcr: scannedPages.filter((page) => !recognised.has(page)),
    gaps: [...gaps, ...scans.flatMap(({ page, failed }) => (failed ? [{ page, reason: failed }] : []))],
  };
  const unlocked =
    'bytes' in source && source.password && (await unlockedCopy(fileName(path), source.bytes, source.password));
  return {
    record,
    unlocked: unlocked ? new Blob([unlocked]) : undefined,
    segment: buildSegment(id, path, passages),
    pages: encodePages(passages),
    reading: 'json' in source ? undefined : seal({ readerVersion: READER_VERSION, json: JSON.stringify(read.reading) }),
  };
}

/** What OCR found on a page follows that page's typed text. */
function withScans(blocks: Block[], scans: OcrRecord[]): Block[] {
  if (scans.length === 0) return blocks;
  return [...blocks, ...scans.flatMap((scan) => scan.blocks)].sort((a, b) => (a.place.page ?? 0) - (b.place.page ?? 0));
}

/** The part of a change that stores derived documents. */
export function storing(derived: Derived[]): Required<Pick<Change, 'indexed' | 'staged'>> {
  return {
    indexed: derived.map(({ record, segment }) => ({ part: withoutVectors(segment), documents: [record] })),
    staged: derived.flatMap(({ record, pages, reading, unlocked }) => [
      ...(unlocked ? [put(KEYS.unlocked(record.id), unlocked)] : []),
      ...(reading ? [put(KEYS.reading(record.id), reading)] : []),
      ...pages.map((text, page) => put(KEYS.passages(record, page), text)),
    ]),
  };
}
