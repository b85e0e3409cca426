import { cbc, ecb } from '@noble/ciphers/aes.js';
import { concatBytes, equalBytes } from '@noble/ciphers/utils.js';
import { sha1 } from '@noble/hashes/legacy.js';
import { sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import type { Element } from 'domhandler';
import { openCompound, streamOf, viewOf } from '../compound.ts';
import { locked, lockedForGood } from '../failure.ts';
import { descendants, parseMarkup } from '../markup.ts';

// The encryption of DOCX, XLSX and PPTX files, from Microsoft's [MS-OFFCRYPTO], sections 2.3.4.5 to 2.3.4.15.

type Hash = (bytes: Uint8Array) => Uint8Array;
type Decrypt = (encrypted: Uint8Array) => Uint8Array;

const HASHES: Record<string, Hash | undefined> = { SHA1: sha1, SHA256: sha256, SHA384: sha384, SHA512: sha512 };
const BLOCK_KEYS = {
  encryptedVerifierHashInput: [0xfe, 0xa7, 0xd2, 0x76, 0x3b, 0x4b, 0x9e, 0x79],
  encryptedVerifierHashValue: [0xd7, 0xaa, 0x0f, 0x6d, 0x30, 0x61, 0x34, 0x4e],
  encryptedKeyValue: [0x14, 0x6e, 0x0b, 0xe7, 0xab, 0xac, 0xd0, 0xd6],
};
/** Excel encrypts a workbook that is merely protected with this, and opens it without asking. */
const DEFAULT_PASSWORD = 'VelvetSweatshop';
const SEGMENT = 4096;
/** Office uses 100,000. */
const MOST_SPINS = 1_000_000;
const RAW = { disablePadding: true };

/** The ZIP package inside a locked Office file. */
export function unlock(bytes: Uint8Array, password: string | undefined): Uint8Array<ArrayBuffer> {
  const streams = openCompound(bytes);
  const info = streamOf(streams, 'EncryptionInfo');
  const scheme = { 2: standard, 4: agile }[viewOf(info).getUint16(2, true)];
  if (!scheme) throw lockedForGood();
  const decrypt = scheme(info, password || DEFAULT_PASSWORD);
  if (!decrypt) throw locked(password);
  const sized = streamOf(streams, 'EncryptedPackage');
  const wholeBlocks = sized.subarray(8, sized.length - ((sized.length - 8) % 16));
  return decrypt(wholeBlocks).slice(0, viewOf(sized).getUint32(0, true));
}

/** Office 2010 and later. */
function agile(info: Uint8Array, password: string): Decrypt | undefined {
  const xml = parseMarkup(new TextDecoder().decode(info.subarray(8)), 'xml');
  const [[data], [lock]] = [descendants(xml, 'keyData'), descendants(xml, 'encryptedKey')];
  const [hash, dataHash] = [HASHES[lock.attribs.hashAlgorithm], HASHES[data.attribs.hashAlgorithm]];
  const spins = Number(lock.attribs.spinCount);
  if (!hash || !dataHash || lock.attribs.cipherAlgorithm !== 'AES' || spins > MOST_SPINS) throw lockedForGood();

  const salt = binary(lock, 'saltValue');
  const stretched = stretch(hash, salt, password, spins);
  const [verifier, verifierHash, paddedKey] = Object.entries(BLOCK_KEYS).map(([name, block]) => {
    const key = hash(concatBytes(stretched, Uint8Array.from(block))).subarray(0, Number(lock.attribs.keyBits) / 8);
    return cbc(key, salt, RAW).decrypt(binary(lock, name));
  });
  if (!startsWith(verifierHash, hash(verifier))) return undefined;
  const key = paddedKey.subarray(0, Number(data.attribs.keyBits) / 8);
  return (encrypted) => {
    const plain = new Uint8Array(encrypted.length);
    for (let at = 0; at < encrypted.length; at += SEGMENT) {
      const iv = dataHash(concatBytes(binary(data, 'saltValue'), word(at / SEGMENT))).subarray(0, 16);
      plain.set(cbc(key, iv, RAW).decrypt(encrypted.subarray(at, at + SEGMENT)), at);
    }
    return plain;
  };
}

/** Office 2007 and LibreOffice. */
function standard(info: Uint8Array, password: string): Decrypt | undefined {
  const keyBytes = viewOf(info).getUint32(28, true) / 8;
  const check = info.subarray(12 + viewOf(info).getUint32(8, true));
  const final = sha1(concatBytes(stretch(sha1, check.subarray(4, 20), password, 50_000), word(0)));
  const halves = [0x36, 0x5c].map((pad) => sha1(Uint8Array.from({ length: 64 }, (_, at) => pad ^ (final[at] ?? 0))));
  const decrypt: Decrypt = (encrypted) => ecb(concatBytes(...halves).subarray(0, keyBytes), RAW).decrypt(encrypted);
  return startsWith(decrypt(check.subarray(40, 72)), sha1(decrypt(check.subarray(20, 36)))) ? decrypt : undefined;
}

function stretch(hash: Hash, salt: Uint8Array, password: string, spins: number): Uint8Array {
  const units = Uint16Array.from(password.split(''), (unit) => unit.charCodeAt(0));
  let value = hash(concatBytes(salt, new Uint8Array(units.buffer)));
  for (let spin = 0; spin < spins; spin++) value = hash(concatBytes(word(spin), value));
  return value;
}

function word(value: number): Uint8Array {
  return Uint8Array.of(value, value >> 8, value >> 16, value >> 24);
}

function binary(element: Element, name: string): Uint8Array {
  return Uint8Array.from(atob(element.attribs[name]), (character) => character.charCodeAt(0));
}

function startsWith(bytes: Uint8Array, start: Uint8Array): boolean {
  return equalBytes(bytes.subarray(0, start.length), start);
}
