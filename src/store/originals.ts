import { LARGE_BYTES, readBlob } from './blobs.ts';
import { contentHash } from './content-hash.ts';
import { type Database, put, type Put } from './database.ts';
import { KEYS } from './records.ts';

/** Never the dropped `File` itself: a private window would keep only a reference, and lose it with the USB stick. */
export const originalRecord = (content: string, bytes: Uint8Array<ArrayBuffer>): Put =>
  put(KEYS.original(content), bytes.length < LARGE_BYTES ? bytes : new Blob([bytes]));

async function bytesOf(stored: unknown): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const bytes = stored instanceof Blob ? await readBlob(stored, Uint8Array) : stored;
  return bytes instanceof Uint8Array ? (bytes as Uint8Array<ArrayBuffer>) : undefined;
}

/** Undefined when the original is missing, or its bytes are no longer those that its hash names. */
export async function loadOriginal(database: Database, content: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const bytes = await bytesOf(await database.get(KEYS.original(content)));
  return bytes && (await contentHash(bytes)) === content ? bytes : undefined;
}

/** What a reader is given: the original or, for one with a password, its unlocked copy. */
export async function loadReadable(database: Database, content: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  return (await bytesOf(await database.get(KEYS.unlocked(content)))) ?? loadOriginal(database, content);
}
