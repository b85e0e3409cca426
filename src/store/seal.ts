/** A value with a checksum, so that damage is noticed before it gives a wrong result. It does not stop a forger. */
export interface Sealed<T> {
  value: T;
  checksum: number;
}

export function seal<T>(value: T): Sealed<T> {
  return { value, checksum: fold(0x811c9dc5, value) };
}

/** Undefined for a record that is missing or damaged. */
export function unseal<T>(record: Sealed<T> | undefined): T | undefined {
  return record?.value && seal(record.value).checksum === record.checksum ? record.value : undefined;
}

const PRIME = 0x01000193;

/** FNV-1a's step, on a word at a time. It is a bijection of the sum, so one changed word always shows. */
const mix = (sum: number, word: number): number => Math.imul(sum ^ word, PRIME);

function fold(sum: number, value: unknown): number {
  if (typeof value !== 'object' || value === null) return foldText(sum, String(value));
  if (ArrayBuffer.isView(value)) return foldBytes(sum, value);
  for (const member of Array.isArray(value) ? value : Object.values(value)) sum = fold(sum, member);
  return mix(sum, 0);
}

function foldText(sum: number, text: string): number {
  for (let at = 0; at < text.length; at++) sum = mix(sum, text.charCodeAt(at));
  return mix(sum, text.length);
}

/** Four sums side by side, since opening a library waits for this to pass over its whole index. */
function foldWords(sum: number, words: Int32Array): number {
  let a = sum,
    b = 1,
    c = 2,
    d = 3,
    at = 0;
  for (; at + 3 < words.length; at += 4) {
    a = Math.imul(a ^ words[at], PRIME);
    b = Math.imul(b ^ words[at + 1], PRIME);
    c = Math.imul(c ^ words[at + 2], PRIME);
    d = Math.imul(d ^ words[at + 3], PRIME);
  }
  return [b, c, d, ...words.subarray(at)].reduce(mix, a);
}

function foldBytes(sum: number, { buffer, byteOffset, byteLength }: ArrayBufferView): number {
  const view = new Uint8Array(buffer, byteOffset, byteLength);
  const bytes = byteOffset % 4 === 0 ? view : view.slice();
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, byteLength >> 2);
  return [...bytes.subarray(words.byteLength), byteLength].reduce(mix, foldWords(sum, words));
}
