import { sha256 } from '@noble/hashes/sha2.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CHUNK_BYTES } from './chunks.ts';
import { HEADER_BYTES, PACK_VERSION } from './header.ts';
import { readPack, writePack } from './items.ts';

const SEALED = CHUNK_BYTES + 16;

async function all(source) {
  const values = [];
  for await (const value of source) values.push(value);
  return values;
}
const written = async (items, passphrase?) => Buffer.concat(await all(writePack(items, passphrase)));
const read = (bytes, passphrase?) => all(readPack(new Blob([bytes]), passphrase));
const cause = (bytes, passphrase?) =>
  read(bytes, passphrase).then(
    () => 'accepted',
    (error) => error.cause,
  );
const flipped = (bytes, at) => Buffer.from(bytes).fill(bytes[at] ^ 1, at, at + 1);

it('gives back any plain data, with typed arrays that are views of larger ones', async () => {
  const item = fc.record({
    text: fc.string({ unit: 'binary' }),
    keys: fc.float64Array({ noNaN: true }),
    nested: fc.array(fc.record({ bytes: fc.int8Array(), words: fc.uint16Array().map((array) => array.subarray(1)) })),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(item), async (items) => void expect(await read(await written(items))).toEqual(items)),
    { numRuns: 30 },
  );
});

it('gives back data that ends just before, on and after the edge of a chunk', async () => {
  const overhead = (await written([new Uint8Array(1_000_000)])).length - 1_000_000 - HEADER_BYTES - 32;
  for (const extra of [-1, 0, 1]) {
    const [array] = await read(await written([new Uint8Array(CHUNK_BYTES - overhead + extra).fill(7)]));
    expect([array.length, array.at(-1)]).toEqual([CHUNK_BYTES - overhead + extra, 7]);
  }
});

it('takes items only as fast as its bytes are taken, and reads only as far as its items are', async () => {
  let made = 0;
  async function* items() {
    while (made++ < 8) yield { original: new Uint8Array(CHUNK_BYTES) };
  }
  const pieces = [];
  for await (const piece of writePack(items())) expect(made).toBeLessThanOrEqual(pieces.push(piece));
  let furthest = 0;
  await readPack(new Blob(pieces), undefined, (bytes) => (furthest = bytes)).next();
  expect(furthest).toBe(HEADER_BYTES + 2 * SEALED);
});

it('hides everything behind its passphrase, however an accent was typed', async () => {
  const items = [{ path: 'Orrery contract.pdf' }];
  const pack = await written(items, 'café au lait');
  expect(pack.includes('Orrery')).toBe(false);
  expect(await cause(pack)).toBe('locked');
  expect(await cause(pack, 'cafe au lait')).toBe('passphrase');
  expect(await read(pack, 'cafe\u0301 au lait')).toEqual(items);
  expect(await cause(pack.subarray(0, -1))).toBe('truncated');
});

describe('a pack is refused by cause', async () => {
  const small = await written([{ path: 'a.txt' }]);
  const large = await written([new Uint8Array(3 * CHUNK_BYTES)]);
  const [header, trailer] = [large.subarray(0, HEADER_BYTES), large.subarray(-16)];
  const chunk = (n) => large.subarray(0, -16).subarray(HEADER_BYTES + n * SEALED, HEADER_BYTES + (n + 1) * SEALED);

  it('when it is cut at any length', async () => {
    for (let length = 0; length < small.length; length++)
      expect(await cause(small.subarray(0, length))).toBe('truncated');
  });

  it('when any byte is changed', async () => {
    for (let at = 0; at < small.length; at++) {
      expect(await cause(flipped(small, at))).toBe(
        at < 16 ? 'foreign' : at >= small.length - 16 ? 'truncated' : 'altered',
      );
    }
  });

  it.each([
    ['swapped', [0, 2, 1, 3]],
    ['repeated', [0, 1, 1, 2, 3]],
    ['left out at the end', [0, 1, 2]],
  ])('when chunks are %s', async (_, order) => {
    expect(await cause(Buffer.concat([header, ...[0, 1, 2, 3].map(chunk), trailer]))).toBe('accepted');
    expect(await cause(Buffer.concat([header, ...order.map(chunk), trailer]))).toBe('altered');
  });

  it('when a newer app made it', async () => {
    const newer = Buffer.from(small).fill(PACK_VERSION + 1, 16, 17);
    newer.set(sha256(newer.subarray(0, 50)).subarray(0, 8), 50);
    expect(await cause(newer)).toBe('newer');
  });

  it('when it claims an array that is larger than itself', async () => {
    expect(await cause(await written([{ $array: 'Uint8Array', bytes: 4e9 }]))).toBe('altered');
  });
});
