import { ARRAYS, type ArrayName } from '../typed-arrays.ts';
import { Refusal } from './refusal.ts';

// Plain data as bytes. A frame is the length of some JSON, that JSON, and then the bytes of each typed array in it.

/** Stands in the JSON for a typed array. */
interface Stub {
  $array: ArrayName;
  bytes: number;
}

export async function* encodeFrames(values: AsyncIterable<unknown>): AsyncGenerator<Uint8Array> {
  for await (const value of values) {
    const arrays: Uint8Array[] = [];
    const json = new TextEncoder().encode(
      JSON.stringify(value, (_, member: unknown) => {
        if (!ArrayBuffer.isView(member)) return member;
        arrays.push(new Uint8Array(member.buffer, member.byteOffset, member.byteLength));
        return { $array: member.constructor.name as ArrayName, bytes: member.byteLength } satisfies Stub;
      }),
    );
    yield new Uint8Array(Uint32Array.of(json.length).buffer);
    yield json;
    yield* arrays;
  }
}

/** `size` bounds what a frame may claim to hold, so that no pack can ask for more memory than it has bytes. */
export async function* decodeFrames(chunks: AsyncIterator<Uint8Array>, size: number): AsyncGenerator<unknown> {
  let rest: Uint8Array = new Uint8Array();
  let unclaimed = size;

  async function hasMore(): Promise<boolean> {
    while (rest.length === 0) {
      const next = await chunks.next();
      if (next.done) return false;
      rest = next.value;
    }
    return true;
  }

  async function fill(target: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
    for (let filled = 0; filled < target.length;) {
      if (!(await hasMore())) throw new Refusal('altered');
      const piece = rest.subarray(0, target.length - filled);
      target.set(piece, filled);
      filled += piece.length;
      rest = rest.subarray(piece.length);
    }
    return target;
  }

  function allocate(bytes: number): Uint8Array<ArrayBuffer> {
    if (!((unclaimed -= bytes) >= 0)) throw new Refusal('altered');
    return new Uint8Array(bytes);
  }

  function parse(json: Uint8Array, arrays: Uint8Array<ArrayBuffer>[]): unknown {
    try {
      return JSON.parse(new TextDecoder().decode(json), (_, member: Stub | null) =>
        member?.$array ? new ARRAYS[member.$array](arrays[arrays.push(allocate(member.bytes)) - 1].buffer) : member,
      );
    } catch {
      throw new Refusal('altered');
    }
  }

  while (await hasMore()) {
    const [length] = new Uint32Array((await fill(allocate(4))).buffer);
    const arrays: Uint8Array<ArrayBuffer>[] = [];
    const value = parse(await fill(allocate(length)), arrays);
    for (const array of arrays) await fill(array);
    yield value;
  }
}
