import { concatBytes, equalBytes, randomBytes, utf8ToBytes } from '@noble/ciphers/utils.js';
import { scryptAsync } from '@noble/hashes/scrypt.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { Refusal } from './refusal.ts';

/** Rises when an older app could no longer open a pack. The header's own layout never changes. */
export const PACK_VERSION = 1;

export const MAGIC = utf8ToBytes('STANDFINDER PACK');
const AT = { version: 16, cost: 17, salt: 18, keyCheck: 34, checksum: 50 };
export const HEADER_BYTES = 58;

/** scrypt's N is 2 to this power: 128 MB, which is OWASP's advice. 0 marks a pack with no passphrase. */
const COST = 17;
const HIGHEST_COST = 19;

type Bytes = Uint8Array<ArrayBuffer>;

export async function makeHeader(passphrase: string | undefined): Promise<{ header: Bytes; key: CryptoKey }> {
  const [cost, salt] = [passphrase ? COST : 0, randomBytes(AT.keyCheck - AT.salt)];
  const { key, check } = await deriveKey(passphrase ?? '', cost, salt);
  const fields = concatBytes(MAGIC, Uint8Array.of(PACK_VERSION, cost), salt, check);
  return { header: Uint8Array.from(concatBytes(fields, checksumOf(fields))), key };
}

/** The checksum tells a damaged header from a wrong passphrase or a newer version. */
export function checkHeader(header: Bytes): void {
  if (!equalBytes(header.subarray(0, MAGIC.length), MAGIC.subarray(0, header.length))) throw new Refusal('foreign');
  if (header.length < HEADER_BYTES) throw new Refusal('truncated');
  if (!equalBytes(checksumOf(header.subarray(0, AT.checksum)), header.subarray(AT.checksum)))
    throw new Refusal('altered');
  if (header[AT.version] > PACK_VERSION) throw new Refusal('newer');
  if (header[AT.cost] > HIGHEST_COST) throw new Refusal('altered');
}

export async function keyFor(header: Bytes, passphrase: string | undefined): Promise<CryptoKey> {
  const cost = header[AT.cost];
  if (cost > 0 && !passphrase) throw new Refusal('locked');
  const { key, check } = await deriveKey(passphrase ?? '', cost, header.subarray(AT.salt, AT.keyCheck));
  if (!equalBytes(check, header.subarray(AT.keyCheck, AT.checksum)))
    throw new Refusal(cost > 0 ? 'passphrase' : 'altered');
  return key;
}

/** A pack with no passphrase is sealed in the same way, with a key that anyone can derive, so that damage still shows. */
async function deriveKey(
  passphrase: string,
  cost: number,
  salt: Uint8Array,
): Promise<{ key: CryptoKey; check: Uint8Array }> {
  // Normalised, since keyboards differ in how they spell an accent.
  const secret = cost > 0 ? passphrase.normalize('NFKC') : '';
  const bytes = await scryptAsync(secret, salt, { N: 2 ** Math.max(cost, 1), r: 8, p: 1, dkLen: 48 });
  const key = await crypto.subtle.importKey('raw', bytes.slice(0, 32), 'AES-GCM', false, ['encrypt', 'decrypt']);
  return { key, check: bytes.slice(32) };
}

function checksumOf(fields: Uint8Array): Uint8Array {
  return sha256(fields).subarray(0, HEADER_BYTES - AT.checksum);
}
