import { createCipheriv, createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { writeCompound } from '../compound.ts';
import { failure, lines, saved } from '../fixtures/files.ts';

/** Locks a package as Office 2007 does, with Node's own hash and cipher. */
function lockedIn2007(plain, password) {
  const sha1 = (...parts) => createHash('sha1').update(Buffer.concat(parts)).digest();
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const [salt, verifier] = [Buffer.alloc(16, 1), Buffer.alloc(16, 2)];
  let hash = sha1(salt, Buffer.from(password, 'utf16le'));
  for (let spin = 0; spin < 50_000; spin++) hash = sha1(words(spin), hash);
  const key = sha1(Buffer.concat([sha1(hash, words(0))], 64).map((byte) => byte ^ 0x36)).subarray(0, 16);
  const encrypt = (bytes) =>
    createCipheriv('aes-128-ecb', key, null).update(Buffer.concat([bytes], Math.ceil(bytes.length / 16) * 16));
  const header = words(0x20003, 0x24, 32, 0x24, 0, 0x660e, 0x8004, 128, 0x18, 0, 0);
  const info = Buffer.concat([header, words(16), salt, encrypt(verifier), words(20), encrypt(sha1(verifier))]);
  const body = Buffer.concat([words(plain.length, 0), encrypt(plain)]);
  return writeCompound(new Map(Object.entries({ EncryptionInfo: info, EncryptedPackage: body })));
}

describe.each([
  ['2010', saved('bookings-locked.xlsx')],
  ['2007', lockedIn2007(saved('bookings.xlsx'), 'sésame')],
])('a workbook locked in the manner of Office %s', (_, bytes) => {
  it('asks for its password, and refuses a wrong one', async () => {
    expect(await failure('a.xlsx', bytes)).toEqual({ cause: 'locked', message: 'This file needs a password.' });
    expect(await failure('a.xlsx', bytes, 'sesame')).toEqual({
      cause: 'locked',
      message: 'That password does not open this file.',
    });
  });

  it('opens with it', async () => {
    expect(await lines('a.xlsx', bytes, 'sésame')).toEqual(await lines('a.xlsx', saved('bookings.xlsx')));
  });
});

it('opens a workbook that is merely protected, with no prompt', async () => {
  expect(await failure('a.xlsx', lockedIn2007(saved('bookings.xlsx'), 'VelvetSweatshop'))).toBeUndefined();
});
