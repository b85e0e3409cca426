import { expect, it } from 'vitest';
import { bytesOf, zip } from './fixtures/files.ts';
import { eml, msg } from './fixtures/mails.ts';
import { LIMITS } from './limits.ts';
import { isLitter } from './litter.ts';
import { members } from './members.ts';

/** Each member's text, or the cause of its failure. */
async function unpacked(name, content, password?) {
  const found = {};
  for await (const member of members(name, new Blob([bytesOf(content)]), { password })) {
    found[member.path] =
      'failure' in member ? member.failure.cause : new TextDecoder().decode(member.bytes.subarray(0, 8));
  }
  return found;
}

it('gives all 150 files of a folder, and none of its litter', async () => {
  const files = Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`show/${n}.txt`, `${n}`]));
  const litter = { 'show/~$draft.docx': 'x', 'show/.DS_Store': 'x', '__MACOSX/show/._1.txt': 'x', 'Thumbs.db': 'x' };
  expect(await unpacked('a.zip', await zip({ ...files, ...litter }))).toEqual(files);
});

it('takes no document for litter', () => {
  expect(['~draft.docx', 'a/.notes.txt', 'MACOSX/a.pdf', 'thumbs.db.txt'].filter(isLitter)).toEqual([]);
});

it('flattens archives and mails inside one another', async () => {
  const mail = eml('<p>Hi', [['lists.zip', await zip({ 'a.csv': 'A' })]]);
  const archive = await zip({ 'in/more.zip': await zip({ 'Köln.txt': 'K' }), 'offer.eml': mail });
  expect(await unpacked('a.zip', archive)).toEqual({
    'in/more.zip/Köln.txt': 'K',
    'offer.eml': 'From: An',
    'offer.eml/lists.zip/a.csv': 'A',
  });
});

it('keeps two attachments of one name, and leaves out the logo', async () => {
  const mail = eml('<p>Hi', [
    ['order.txt', 'one'],
    ['order.txt', 'two'],
  ]);
  expect(await unpacked('a.eml', mail)).toEqual({ 'order.txt': 'one', 'order (2).txt': 'two' });
});

it('gives the attachments of an Outlook mail', async () => {
  expect(await unpacked('a.msg', msg('Hi', ['order.txt', 'one']))).toEqual({ 'order.txt': 'one' });
});

it('keeps paths inside their archive', async () => {
  expect(await unpacked('a.zip', await zip({ '../up.txt': 'U', 'win\\dows.txt': 'W' }))).toEqual({
    'up.txt': 'U',
    'win/dows.txt': 'W',
  });
});

it.each([false, true])('opens a locked archive with its password only (old cipher: %s)', async (zipCrypto) => {
  const archive = await zip({ 'a.txt': 'A' }, { password: 'sesame', zipCrypto });
  await expect(unpacked('a.zip', archive)).rejects.toMatchObject({ cause: 'locked' });
  expect(await unpacked('a.zip', archive, 'sesame')).toEqual({ 'a.txt': 'A' });
});

it('says that a password is wrong', async () => {
  const archive = await zip({ 'a.txt': 'A' }, { password: 'sesame' });
  await expect(unpacked('a.zip', archive, 'x')).rejects.toThrow('That password does not open');
});

it('names a damaged or hugely expanding member, and gives the others', async () => {
  const stored = Buffer.from(await zip({ 'a.txt': 'first', 'b.txt': 'second', 'c.txt': 'third' }, { level: 0 }));
  stored[stored.indexOf('second')] ^= 1;
  expect(await unpacked('a.zip', stored)).toEqual({ 'a.txt': 'first', 'b.txt': 'damaged', 'c.txt': 'third' });
  const swollen = await zip({ 'zeros.txt': new Uint8Array(LIMITS.freeExpansionBytes + 1), 'a.txt': 'A' });
  expect(await unpacked('a.zip', swollen)).toEqual({ 'zeros.txt': 'limit', 'a.txt': 'A' });
});

it('refuses small files that expand hugely together', async () => {
  const zeros = new Uint8Array(LIMITS.freeExpansionBytes);
  await expect(unpacked('a.zip', await zip({ 'a.txt': zeros, 'b.txt': zeros }))).rejects.toMatchObject({
    cause: 'limit',
  });
});

it('offers no password for a locked archive inside a mail, of which no copy is kept', async () => {
  const mail = eml('<p>Hi', [['rates.zip', await zip({ 'a.txt': 'A' }, { password: 'sesame' })]]);
  expect(await unpacked('a.eml', mail)).toEqual({ 'rates.zip': 'unsupported' });
});

it('stops at the limit of nesting', async () => {
  let archive = await zip({ 'a.txt': 'A' });
  for (let depth = 1; depth < LIMITS.nesting; depth++) archive = await zip({ 'z.zip': archive });
  expect(Object.values(await unpacked('a.zip', archive))).toEqual(['A']);
  expect(Object.values(await unpacked('a.zip', await zip({ 'z.zip': archive })))).toEqual(['limit']);
});

it('refuses an archive that is cut short or empty', async () => {
  await expect(unpacked('a.zip', (await zip({ 'a.txt': 'A' })).slice(0, 50))).rejects.toMatchObject({
    cause: 'damaged',
  });
  await expect(unpacked('a.zip', await zip({}))).rejects.toMatchObject({ cause: 'empty' });
});
