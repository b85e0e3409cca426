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

/** FNV-1a's step, on a word at a time. It is a bijection of the sum, so one changed word always shows. */
const mix = (sum: number, word: number): number => Math.imul(sum ^ word, 0x01000193);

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

function foldBytes(sum: number, { buffer, byteOffset, byteLength }: ArrayBufferView): number {
  const view = new DataView(buffer, byteOffset, byteLength);
  let at = 0;
  for (; at + 4 <= byteLength; at += 4) sum = mix(sum, view.getInt32(at, true));
  for (; at < byteLength; at++) sum = mix(sum, view.getUint8(at));
  return mix(sum, byteLength);
}
