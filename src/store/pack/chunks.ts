import { equalBytes } from '@noble/ciphers/utils.js';
import { checkHeader, HEADER_BYTES, keyFor, MAGIC, makeHeader } from './header.ts';
import { Refusal } from './refusal.ts';

// A stream of any length under AES-256-GCM, in the STREAM construction of Hoang, Reyhanitabar, Rogaway and Vizár: each
// chunk's nonce is its position and whether it is the last, so none can be moved, repeated or left out.

export const CHUNK_BYTES = 1024 * 1024;
const SEALED_BYTES = CHUNK_BYTES + 16;
/** A pack ends with this, so that one that is cut short is known at once, before its passphrase is asked for. */
const TRAILER = MAGIC.toReversed();

type Bytes = Uint8Array<ArrayBuffer>;

function cipher(header: Bytes, position: number, last: boolean): AesGcmParams {
  const iv = new Uint8Array(12);
  new DataView(iv.buffer).setUint32(7, position);
  iv[11] = Number(last);
  return { name: 'AES-GCM', iv, additionalData: header };
}

/** The bytes of a pack file, a chunk at a time. */
export async function* encrypt(
  plain: AsyncIterable<Uint8Array>,
  passphrase: string | undefined,
): AsyncGenerator<Bytes> {
  const { header, key } = await makeHeader(passphrase);
  const chunk = new Uint8Array(CHUNK_BYTES);
  let [filled, position] = [0, 0];
  const seal = async (last: boolean): Promise<Bytes> =>
    new Uint8Array(await crypto.subtle.encrypt(cipher(header, position++, last), key, chunk.subarray(0, filled)));

  yield header.slice();
  for await (let rest of plain) {
    while (rest.length > 0) {
      if (filled === CHUNK_BYTES) {
        yield await seal(false);
        filled = 0;
      }
      const piece = rest.subarray(0, CHUNK_BYTES - filled);
      chunk.set(piece, filled);
      filled += piece.length;
      rest = rest.subarray(piece.length);
    }
  }
  yield await seal(true);
  yield Uint8Array.from(TRAILER);
}

/** Yields only what has been authenticated, and throws `Refusal`. `onRead` hears how many bytes of the file are done. */
export async function* decrypt(
  file: Blob,
  passphrase: string | undefined,
  onRead?: (bytes: number) => void,
): AsyncGenerator<Bytes> {
  const end = file.size - TRAILER.length;
  const header = await slice(file, 0, HEADER_BYTES);
  checkHeader(header);
  if (end <= HEADER_BYTES || !equalBytes(await slice(file, end, file.size), TRAILER)) throw new Refusal('truncated');
  const key = await keyFor(header, passphrase);

  for (let at = HEADER_BYTES, position = 0; at < end; at += SEALED_BYTES, position++) {
    const to = Math.min(at + SEALED_BYTES, end);
    const sealed = await slice(file, at, to);
    const plain = await crypto.subtle.decrypt(cipher(header, position, to === end), key, sealed).catch(() => {
      throw new Refusal('altered');
    });
    onRead?.(to);
    yield new Uint8Array(plain);
  }
}

async function slice(file: Blob, from: number, to: number): Promise<Bytes> {
  try {
    return new Uint8Array(await file.slice(from, to).arrayBuffer());
  } catch {
    throw new Refusal('unreadable');
  }
}
