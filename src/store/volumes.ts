import { MODEL } from '../embed/model.ts';
import { mergeParts, type Part } from '../index/part.ts';
import { SEGMENT_VERSION, type Segment } from '../index/segment.ts';
import { emptyVectors } from '../index/vectors.ts';
import { PASSAGES_VERSION } from '../passages/cut.ts';
import { stow, unstow } from './blobs.ts';
import { type Database, put, type Put } from './database.ts';
import { type DocumentRecord, KEYS } from './records.ts';
import { seal, unseal } from './seal.ts';

/** A part of the index, with the records of the documents in it. */
export interface Indexed {
  part: Part;
  documents: DocumentRecord[];
}

/** An indexed part as it is stored: an immutable segment record, and a cache of its vectors. */
export interface Volume extends Indexed {
  id: string;
  /** How many vectors the stored cache holds. */
  cached: number;
  /** The stored segment still holds documents that have left, so the next commit must rewrite it. */
  untidy?: boolean;
}

export function withoutVectors(segment: Segment): Part {
  return { segment, vectors: emptyVectors(segment.textKeys.length, MODEL.dimensions) };
}

/** Merges parts into one volume that is not stored yet. Undefined when no document is kept. */
export function buildVolume(sources: Indexed[], keep: (document: string) => boolean): Volume | undefined {
  const all = sources.flatMap(({ documents }) => documents);
  const documents = all.filter(({ id }) => keep(id));
  if (documents.length === 0) return undefined;
  const parts = sources.map(({ part }) => part);
  const part = parts.length === 1 && documents.length === all.length ? parts[0] : mergeParts(parts, keep);
  return { id: crypto.randomUUID(), part, documents, cached: part.vectors.filled };
}

export function volumeRecords(volume: Volume): Put[] {
  const { id, part, documents } = volume;
  const record = {
    passagesVersion: PASSAGES_VERSION,
    segmentVersion: SEGMENT_VERSION,
    segment: part.segment,
    documents,
  };
  return [put(KEYS.segment(id), stow(seal(record))), ...(part.vectors.filled > 0 ? [vectorCache(volume)] : [])];
}

/** A copy, since vectors may be set between the checksum and the write. */
export function vectorCache({ id, part }: Volume): Put {
  return put(KEYS.vectors(id), stow(seal({ model: MODEL.id, vectors: structuredClone(part.vectors) })));
}

export const volumeKeys = (id: string): string[] => [KEYS.segment(id), KEYS.vectors(id)];

/** Undefined when the segment is damaged, or was made by another version of the chunker or the analyser. */
export async function loadVolume(database: Database, id: string): Promise<Volume | undefined> {
  const [stored, vectors] = await Promise.all([database.get(KEYS.segment(id)).then(unstow), loadVectors(database, id)]);
  const record = unseal(stored);
  if (record?.passagesVersion !== PASSAGES_VERSION || record.segmentVersion !== SEGMENT_VERSION) return undefined;
  const { segment, documents } = record;
  return {
    id,
    documents,
    part: vectors ? { segment, vectors } : withoutVectors(segment),
    cached: vectors?.filled ?? 0,
  };
}

/** Takes up the vectors that another tab has cached since the volume was loaded. */
export async function refreshVolume(database: Database, volume: Volume): Promise<Volume> {
  const { segment, vectors: held } = volume.part;
  if (volume.untidy || held.filled === segment.textKeys.length) return volume;
  const vectors = await loadVectors(database, volume.id);
  return vectors && vectors.filled > held.filled
    ? { ...volume, part: { segment, vectors }, cached: vectors.filled }
    : volume;
}

async function loadVectors(database: Database, id: string): Promise<Part['vectors'] | undefined> {
  const cache = unseal(await database.get(KEYS.vectors(id)).then(unstow));
  return cache?.model === MODEL.id ? cache.vectors : undefined;
}
