// Chromium compresses a large record and copies it several times on its way back. A blob is read straight into memory.

import { ARRAYS, type ArrayName } from './typed-arrays.ts';

/** Below this size, a blob's own file costs more than it saves. */
export const LARGE_BYTES = 64 * 1024;

/** Stands in a stored record for a large typed array. */
interface Stowed {
  array: ArrayName;
  blob: Blob;
}

const isPlain = (value: unknown): value is Record<string, unknown> => (value as object)?.constructor === Object;

/** Undefined when the blob's file is gone. */
export const readBlob = <A>(blob: Blob, As: new (buffer: ArrayBuffer) => A): Promise<A | undefined> =>
  blob.arrayBuffer().then(
    (buffer) => new As(buffer),
    () => undefined,
  );

/** A copy of a record to store, with its large typed arrays as blobs. Lists are not looked into. */
export function stow<T>(value: T): T {
  if (ArrayBuffer.isView(value) && value.byteLength >= LARGE_BYTES)
    return { array: value.constructor.name, blob: new Blob([value as ArrayBufferView<ArrayBuffer>]) } as T;
  if (!isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, stow(member)])) as T;
}

/** Undoes `stow`. A blob that cannot be read is left out, which the record's checksum then shows. */
export async function unstow<T>(value: T): Promise<T> {
  if (!isPlain(value)) return value;
  if (value.blob instanceof Blob) {
    const { array, blob } = value as unknown as Stowed;
    return (await readBlob<ArrayBufferView>(blob, ARRAYS[array])) as T;
  }
  const members = Object.entries(value).map(async ([name, member]) => [name, await unstow(member)]);
  return Object.fromEntries(await Promise.all(members)) as T;
}
