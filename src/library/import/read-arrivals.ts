import { failureOf } from '../../read/failure.ts';
import { checkSize, LIMITS } from '../../read/limits.ts';
import { hasMembers, isArchive } from '../../read/members.ts';
import { contentHash } from '../../store/content-hash.ts';
import type { Holdings } from '../../store/holdings.ts';
import type { Failure } from '../../store/records.ts';
import { fileName } from '../../text/paths.ts';
import type { Derived, Job } from '../reading/derive.ts';
import type { ReaderPool } from '../reading/reader-pool.ts';
import type { UnpackedMember } from '../reading/reader.ts';
import type { Arrival } from './drop.ts';

/** A file that has been read. With neither an original nor a failure, it is an archive that has given up its members. */
export interface ReadArrival {
  arrival: Arrival;
  original?: { content: string; bytes: Uint8Array<ArrayBuffer>; password?: string };
  /** Absent when the library has this content already. */
  derived?: Derived;
  failure?: Failure;
  members?: UnpackedMember[];
}

const UNOPENED: Failure = {
  cause: 'interrupted',
  message: 'This file was moved, changed or in use while it was being read. Add it again.',
};

/** Hashes each file, and has a reader derive those whose content is new. Never throws. */
export async function readArrivals(
  arrivals: Arrival[],
  readers: ReaderPool,
  holdings: Holdings,
): Promise<ReadArrival[]> {
  const loaded = await Promise.all(arrivals.map((arrival) => open(arrival, readers)));
  const unknown = loaded.flatMap((read): [ReadArrival, Job][] => {
    if (!read.original || read.failure || holdings.find(read.original.content)) return [];
    const { content: id, ...source } = read.original;
    return [
      [read, { id, path: read.arrival.entry.path, columns: holdings.correctionsOf(id).columns, source, ocr: [] }],
    ];
  });
  const derivations = await readers.derive(unknown.map(([, job]) => job));
  derivations.forEach((result, position) =>
    Object.assign(unknown[position][0], 'failure' in result ? result : { derived: result }),
  );
  return loaded;
}

async function open(arrival: Arrival, readers: ReaderPool): Promise<ReadArrival> {
  const { source, entry, drop, root } = arrival;
  if ('failure' in source) return { arrival, failure: source.failure };
  const name = fileName(entry.path);
  // Members come flattened: a mail inside an archive has been unpacked with it.
  if (!hasMembers(name) || drop.arrivals[root] !== arrival) return { arrival, ...(await load(source)) };

  const unpacked = await readers.unpack(name, source.file, source.password);
  if ('failure' in unpacked) return { arrival, ...(await load(source)), failure: unpacked.failure };
  return { arrival, ...unpacked, ...(!isArchive(name) && (await load(source))) };
}

async function load({
  file,
  password,
}: {
  file: Blob;
  password?: string;
}): Promise<Pick<ReadArrival, 'original' | 'failure'>> {
  try {
    checkSize(file.size, LIMITS.fileBytes);
    const bytes = new Uint8Array(await file.arrayBuffer());
    return { original: { content: await contentHash(bytes), bytes, password } };
  } catch (error) {
    return { failure: error instanceof DOMException ? UNOPENED : failureOf(error) };
  }
}
