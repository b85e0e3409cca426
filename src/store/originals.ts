import { contentHash } from './content-hash.ts';
import type { Database } from './database.ts';
import { KEYS } from './records.ts';

/** Undefined when the original is missing, or its bytes are no longer those that its hash names. */
export async function loadOriginal(database: Database, content: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const bytes = await database.get(KEYS.original(content));
  return bytes instanceof Uint8Array && (await contentHash(bytes)) === content ? bytes : undefined;
}
