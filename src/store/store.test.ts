import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { batches } from './batches.ts';
import { openDatabase } from './database.ts';
import { decodePage, encodePages } from './passage-pages.ts';
import { seal, unseal } from './seal.ts';

const SEEDED = { seed: 4112 };

describe('the database', () => {
  const key = fc.stringMatching(/^[ab/]{1,3}$/);
  const writes = fc.record({
    deletePrefixes: fc.array(key, { maxLength: 1 }),
    deletes: fc.array(key, { maxLength: 2 }),
    puts: fc.array(fc.tuple(key, fc.integer())),
    breaks: fc.boolean(),
  });

  it('agrees with a Map, and a write that fails part of the way changes nothing', () =>
    fc.assert(
      fc.asyncProperty(fc.array(writes), key, async (history, prefix) => {
        const database = openDatabase(crypto.randomUUID());
        const model = new Map();
        for (const { breaks, ...write } of history) {
          if (breaks) {
            await expect(
              database.write({ ...write, puts: [...write.puts, ['a', () => 'no clone']] }),
            ).rejects.toThrow();
            continue;
          }
          await database.write(write);
          for (const name of model.keys()) {
            if (write.deletes.includes(name) || write.deletePrefixes.some((start) => name.startsWith(start)))
              model.delete(name);
          }
          for (const [name, value] of write.puts) model.set(name, value);
        }
        expect(await database.under('')).toEqual(model);
        const names = [...model.keys()].filter((name) => name.startsWith(prefix));
        expect(await database.names(prefix)).toEqual(names.map((name) => name.slice(prefix.length)).sort());
      }),
      SEEDED,
    ));
});

describe('a seal', () => {
  it('survives storage, and breaks on any flipped bit', () =>
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 1 }), fc.jsonValue(), fc.nat(), (bytes, rest, bit) => {
        const stored = structuredClone(seal({ bytes, rest }));
        expect(unseal(stored)).toBe(stored.value);
        stored.value.bytes[(bit >> 3) % bytes.length] ^= 1 << (bit % 8);
        expect(unseal(stored)).toBeUndefined();
      }),
      SEEDED,
    ));
});

describe('passage pages', () => {
  const tables = [0, 1].map((number) => ({
    number,
    headings: [`Heading ${number}`],
    roles: { stand: number },
    place: {},
  }));
  const row = fc.record({ table: fc.constantFrom(...tables), cells: fc.array(fc.string()), stands: fc.constant([]) });
  const passage = fc.record(
    { text: fc.string({ unit: 'binary' }), place: fc.constant({ page: 2 }), row },
    { requiredKeys: ['text', 'place'] },
  );

  it('give back what was put in', () =>
    fc.assert(
      fc.property(fc.array(passage, { maxLength: 50, size: 'max' }), (passages) => {
        expect(encodePages(passages).flatMap(decodePage)).toEqual(passages);
      }),
      SEEDED,
    ));
});

describe('batches', () => {
  it('keep every item in order, and pass a limit only for a single heavy item', () =>
    fc.assert(
      fc.property(fc.array(fc.nat(30), { size: 'medium' }), (items) => {
        const runs = [...batches(items, { count: 4, weight: 20 }, (item) => item)];
        expect(runs.flat()).toEqual(items);
        for (const run of runs.filter(({ length }) => length !== 1)) {
          expect([2, 3, 4]).toContain(run.length);
          expect(run.reduce((sum, item) => sum + item)).toBeLessThanOrEqual(20);
        }
      }),
      SEEDED,
    ));
});
