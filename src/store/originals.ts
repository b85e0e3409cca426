import { contentHash } from './content-hash.ts';
import { type Database, put, type Put } from './database.ts';
import { KEYS } from './records.ts';

/** From this size on, Chromium would compress the bytes and make a blob of them anyway, on our thread. */
const LARGE = 64 * 1024;

export const originalRecord = (content: string, bytes: Uint8Array<ArrayBuffer>): Put =>
  put(KEYS.original(content), bytes.length < LARGE ? bytes : new Blob([bytes]));

/** Undefined when the original is missing, or its bytes are no longer those that its hash names. */
export async function loadOriginal(database: Database, content: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const stored = await database.get(KEYS.original(content));
  const bytes =
    stored instanceof Blob
      ? await stored.arrayBuffer().then(
          (buffer) => new Uint8Array(buffer),
          () => undefined,
        )
      : stored;
  return bytes instanceof Uint8Array && (await contentHash(bytes)) === content ? bytes : undefined;
}
