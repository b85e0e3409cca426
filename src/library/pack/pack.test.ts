import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { put } from '../../store/database.ts';
import { PACK_VERSION } from '../../store/pack/header.ts';
import { readPack, writePack } from '../../store/pack/items.ts';
import { KEYS } from '../../store/records.ts';
import { seal } from '../../store/seal.ts';
import { builtFresh, census, expectSound, visible } from '../testing/comparisons.ts';
import { LIST, NEWER_LIST, REPORT, sections, TERMS } from '../testing/documents.ts';
import { FROZEN_PASSPHRASE, frozenPackUrl, packOf } from '../testing/packs.ts';
import { never, Profile } from '../testing/profile.ts';

const FILES = { 'show/report.md': REPORT, 'show/list.csv': LIST, 'show/terms.md': TERMS, 'copies/terms.md': TERMS };
const OWN = { 'mine/notes.txt': 'Ask Pellam about the mezzanine.' };
const group = (...terms) => ({ terms, by: 'Imre', on: '2024-03-14', why: '' });
const documentAt = (tab, path) => tab.api.entries().find((entry) => entry.path === path).document;
const said = (tab) => tab.status.notices.map(({ message }) => message).join(' ');

async function opened(pack, tab?) {
  tab ??= await new Profile().open();
  await tab.add({ 'team.standfinder': pack });
  return tab;
}

/** The same pack with its items changed, as another version of the app might have written it. */
async function rewritten(pack, change) {
  const pieces = [];
  async function* items() {
    for await (const item of readPack(new Blob([pack]))) yield change(item) ?? item;
  }
  for await (const piece of writePack(items())) pieces.push(piece);
  return new Uint8Array(Buffer.concat(pieces));
}

describe('a pack in a fresh library', () => {
  it('gives the same rankings and edits, with nothing read, derived or embedded', async () => {
    const sender = await builtFresh({ ...FILES, 'show/empty.txt': '', 'show/cut.docx': 'PK\x03\x04' });
    const list = documentAt(sender, 'show/list.csv');
    await sender.api.correctFacts([list], { show: 'Provender', year: 2023 });
    await sender.api.correctColumns(list, 0, { company: 0, stand: 1 });
    const settings = {
      fusionK: 20,
      synonyms: [group('lighting', 'lamps')],
      formats: [{ name: 'Order', pattern: 'Q\\d+' }],
    };
    await sender.api.changeSettings({ ...settings, author: 'Imre' });
    await sender.api.markAnswer('who signed again', { document: list, ordinal: 0 }, true);
    await sender.settle();

    const derive = vi.fn();
    const tab = await opened(await packOf(sender), await new Profile().open({ reader: () => ({ derive }) }));
    expect(await visible(tab)).toEqual(await visible(sender));
    expect(tab.api.entries()).toEqual(sender.api.entries());
    expect(tab.api.settings()).toMatchObject({ ...settings, author: '' });
    expect(tab.api.labels()).toEqual(sender.api.labels());
    expect(derive).not.toHaveBeenCalled();
    expect(tab.embedded).toEqual([]);
    expect(await (await tab.api.original(list)).value.text()).toBe(LIST);
    expect(sender.status.lastBackup).toBeGreaterThan(0);
  });

  it('is as sound after a restart as a library built from the files', async () => {
    await expectSound((await opened(await packOf(await builtFresh(FILES)))).profile, FILES);
  });

  it('carries what OCR found, and no unlocked copy', async () => {
    const sender = await builtFresh(OWN);
    const id = documentAt(sender, 'mine/notes.txt');
    const scan = seal({ page: 1, blocks: [], words: [{ text: 'scanned', box: { x: 0, y: 0, width: 1, height: 1 } }] });
    await sender.profile.database.write({
      puts: [put(KEYS.ocr(id, 1), scan), put(KEYS.unlocked(id), new Blob(['hunter']))],
    });
    const { profile } = await opened(await packOf(sender));
    expect(await profile.database.get(KEYS.ocr(id, 1))).toEqual(scan);
    expect(await profile.database.get(KEYS.unlocked(id))).toBeUndefined();
  });

  it.each([
    ['reader', { read: 3, embedded: false }],
    ['segment', { read: 0, embedded: false }],
    ['model', { read: 0, embedded: true }],
  ])('redoes only what another %s affects', async (step, expected) => {
    const pack = await rewritten(await packOf(await builtFresh(FILES)), (item) => {
      if (item.kind === 'contents') item.steps[step] = 0;
      if (item.reading && step === 'reader') item.reading.readerVersion = 0;
    });
    const tab = await opened(pack);
    expect({ read: tab.read.length, embedded: tab.embedded.length > 0 }).toEqual(expected);
    expect(said(tab)).toContain('being prepared again');
    await expectSound(tab.profile, FILES);
  });

  it('waits for its passphrase, and takes only the right one', async () => {
    const tab = await opened(await packOf(await builtFresh(FILES), { passphrase: 'north hall lanterns' }));
    expect(tab.status).toMatchObject({ lockedPack: 'team.standfinder', files: 0 });
    expect(await tab.api.unlockPack('south hall')).toMatchObject({ ok: false, cause: 'passphrase' });
    expect(await tab.profile.records()).toEqual(new Map());
    expect(await tab.api.unlockPack('north hall lanterns')).toMatchObject({ ok: true });
    await vi.waitFor(
      () => expect(tab.status).toMatchObject({ lockedPack: undefined, files: 4, phase: 'ready' }),
      20_000,
    );
  });
});

describe('an export', () => {
  it('of one show holds nothing of any other file', async () => {
    const sender = await builtFresh(FILES);
    const [list, terms] = ['show/list.csv', 'show/terms.md'].map((path) => documentAt(sender, path));
    await sender.api.correctFacts([list], { show: 'Provender' });
    await sender.api.markAnswer('lamps', { document: list, ordinal: 0 }, true);
    await sender.api.markAnswer('harbottle', { document: terms, ordinal: 0 }, true);
    const pack = await packOf(sender, { show: 'Provender' });
    let everything = '';
    await rewritten(pack, (item) => {
      everything += JSON.stringify(item, (_, value) =>
        value instanceof Uint8Array ? new TextDecoder().decode(value) : value,
      );
    });
    expect(everything).toMatch(/Orrery/);
    expect(everything).not.toMatch(/harbottl|quillon|terms\.md/i);
    const tab = await opened(pack);
    expect(tab.paths()).toEqual(['show/list.csv']);
    expect(tab.api.labels().queries).toMatchObject([{ query: 'lamps' }]);
    expect(sender.status.lastBackup).toBeUndefined();
  });

  it('of one show leaves out, by name, a list that has rows of another', async () => {
    const both = 'Company,Stand,Show\nTansy Foods,1A01,Provender\nWren Kilns,1A02,Glassworld';
    const sender = await builtFresh({ 'list.csv': LIST, 'both.csv': both, 'also.csv': `${both}\nLark,1A03,Provender` });
    const corrected = ['list.csv', 'both.csv'].map((path) => documentAt(sender, path));
    await sender.api.correctFacts(corrected, { show: 'Provender' });
    const { value } = await sender.api.exportPack({ show: 'Provender' }, { write: vi.fn(), close: vi.fn() });
    expect(value.mixed.sort()).toEqual(['also.csv', 'both.csv']);
    expect((await opened(await packOf(sender, { show: 'Provender' }))).paths()).toEqual(['list.csv']);
  });

  it('of one show quotes no other show’s file of the same name', async () => {
    const sender = await builtFresh({ 'show/terms.md': REPORT, 'terms.md': TERMS });
    await sender.api.correctFacts([documentAt(sender, 'show/terms.md')], { show: 'Provender' });
    await sender.api.markAnswer('harbottle', { document: documentAt(sender, 'terms.md'), ordinal: 0 }, true);
    expect((await opened(await packOf(sender, { show: 'Provender' }))).api.labels().queries).toEqual([]);
  });

  it('holds nothing of a removed file, even while that can be undone', async () => {
    const sender = await builtFresh(FILES);
    await sender.api.remove([sender.id('show/report.md')]);
    const tab = await opened(await packOf(sender));
    expect(await tab.profile.holding('quillon')).toEqual([]);
  });

  it('names a file whose stored copy is damaged, and saves the rest', async () => {
    const sender = await builtFresh(FILES);
    await sender.profile.database.write({ deletes: [KEYS.original(documentAt(sender, 'show/list.csv'))] });
    const outcome = await sender.api.exportPack({}, { write: async () => undefined, close: async () => undefined });
    expect(outcome.value).toEqual({ files: 3, lost: ['show/list.csv'], mixed: [] });
    expect(await (await opened(await packOf(sender))).profile.holding('orrery')).toEqual([]);
  });

  it('is no backup if its file cannot be closed', async () => {
    const sender = await builtFresh(OWN);
    const sink = { write: async () => undefined, close: () => Promise.reject(new Error('The disk is full.')) };
    expect(await sender.api.exportPack({}, sink)).toMatchObject({
      ok: false,
      message: expect.stringContaining('disk is full'),
    });
    expect(sender.status.lastBackup).toBeUndefined();
  });
});

describe('a pack in a library that is in use', () => {
  it('adds what is new, once', async () => {
    const pack = await packOf(await builtFresh(FILES));
    const tab = await opened(pack, await builtFresh({ ...OWN, 'show/list.csv': LIST }));
    expect(tab.status.notices.at(-1).report).toMatchObject({ added: 3, unchanged: 1 });
    await opened(pack, tab);
    expect(tab.status.notices.at(-1).report).toMatchObject({ added: 0, changed: 0, unchanged: 4 });
    await expectSound(tab.profile, { ...OWN, ...FILES });
  });

  it.each(['show/list.csv', 'list.csv'])('replaces an earlier %s, says so, and can undo it', async (path) => {
    const tab = await builtFresh({ [path]: LIST });
    await opened(await packOf(await builtFresh({ [path]: NEWER_LIST })), tab);
    expect([await tab.find('orrery'), await tab.find('vantry')]).toEqual([[], [path]]);
    expect(said(tab)).toContain('Replaced the earlier version of list.csv');
    await tab.undo();
    expect(await tab.find('orrery')).toEqual([path]);
  });

  it('keeps a later version, and says so', async () => {
    const pack = await packOf(await builtFresh({ 'show/list.csv': LIST }));
    const tab = await opened(pack, await builtFresh({ 'show/list.csv': NEWER_LIST }));
    expect(said(tab)).toContain('Kept your newer version of list.csv');
    await expectSound(tab.profile, { 'show/list.csv': NEWER_LIST });
  });

  it('keeps the person’s own edits, takes the others, and names a disagreement', async () => {
    const [sender, tab] = [await builtFresh(FILES), await builtFresh(FILES)];
    const list = documentAt(tab, 'show/list.csv');
    const [dropped, ...shipped] = tab.api.settings().synonyms;
    await sender.api.correctFacts([list], { show: 'Theirs', year: 2022 });
    await tab.api.correctFacts([list], { show: 'Mine' });
    await sender.api.changeSettings({
      fusionK: 10,
      synonyms: [dropped, ...shipped, group('a', 'b')],
      formats: [{ name: 'Order', pattern: 'A' }],
    });
    await tab.api.changeSettings({
      fusionK: 30,
      synonyms: [...shipped, group('c', 'd')],
      formats: [{ name: 'Order', pattern: 'B' }],
    });

    await opened(await packOf(sender), tab);
    expect(tab.api.entry(list).facts).toMatchObject({ show: 'Mine', year: 2022 });
    expect(said(tab)).toContain('Kept your own corrections to list.csv');
    expect(tab.api.settings()).toMatchObject({
      fusionK: 30,
      synonyms: [...shipped, group('c', 'd'), group('a', 'b')],
      formats: [
        { name: 'Order', pattern: 'B' },
        { name: 'Order (2)', pattern: 'A' },
      ],
    });
  });

  it('supplies the vectors of files that were still waiting for them', async () => {
    const pack = await packOf(await builtFresh(FILES));
    const failing = { lanes: 1, batchSize: 4, embedPassages: async () => ({ ok: false }), rest() {} };
    const tab = await new Profile().open({ platform: { createEmbedders: () => failing } });
    await tab.add(FILES);
    expect(tab.status.embedded).toBe(0);
    await opened(pack, tab);
    expect(tab.status.embedded).toBe(tab.status.passages);
  });
});

describe('a fault', () => {
  /** Large enough to be staged in several transactions and sealed in several chunks. */
  const MANY = {
    ...FILES,
    'show/rules.md': sections('the rules', 520),
    'show/padded.txt': `Padded.${' '.repeat(2_200_000)}`,
  };
  const many = builtFresh(MANY).then(packOf);

  it.each([
    ['cut short', (pack) => pack.slice(0, -100)],
    ['damaged or changed', (pack) => pack.slice().fill(0, -60, -40)],
    ['not a Standfinder pack', () => 'Company,Stand'],
  ])('in the file refuses it as %s, and leaves the library as it was', async (words, spoil) => {
    const tab = await builtFresh(OWN);
    const before = await census(tab.profile);
    await opened(spoil(await many), tab);
    expect(tab.status.notices.at(-1)).toMatchObject({ tone: 'error', message: expect.stringContaining(words) });
    await vi.waitFor(async () => expect(await census(tab.profile)).toEqual(before), 20_000);
    await expectSound(tab.profile, OWN);
  });

  it.each(['fails', 'kills the tab'])(
    'that %s at any write leaves the old state or the new',
    { timeout: 120_000 },
    async (fault) => {
      const before = { ...OWN, 'show/list.csv': NEWER_LIST };
      const outcomes = new Set();
      for (let target = 1; ; target++) {
        const tab = await builtFresh(before);
        const pack = await packOf(await builtFresh(FILES));
        let writes = 0;
        await new Promise((done) => {
          tab.hooks.beforeWrite = () => {
            if (++writes !== target) return undefined;
            return fault === 'fails'
              ? Promise.reject(new DOMException('', 'QuotaExceededError'))
              : (done(tab.kill()), never());
          };
          void opened(pack, tab).then(async () => {
            if (tab.paths().length === 2) expect(said(tab)).toContain('no room left');
            await tab.dismissAll();
            done();
          });
        });
        if (writes < target) break;
        const changed = tab.paths().length > 2;
        outcomes.add(changed);
        await expectSound(tab.profile, changed ? { ...OWN, ...FILES } : before);
      }
      expect(outcomes).toEqual(new Set([false, true]));
    },
  );

  it('that erases everything meanwhile leaves nothing', async () => {
    const [pack, tab] = [await many, await new Profile().open()];
    let writes = 0;
    tab.hooks.beforeWrite = () => void (++writes === 2 && tab.api.eraseEverything());
    await opened(pack, tab);
    expect(said(tab)).toContain('erased');
    expect(await census(tab.profile)).toEqual({});
  });
});

// A version with no frozen pack fails here. scripts/freeze.ts makes one.
it.each(Array.from({ length: PACK_VERSION }, (_, n) => n + 1))('opens a frozen pack of version %i', async (version) => {
  const tab = await opened(new Uint8Array(readFileSync(frozenPackUrl(version))));
  await tab.api.unlockPack(FROZEN_PASSPHRASE);
  await vi.waitFor(() => expect(tab.status).toMatchObject({ files: 5, phase: 'ready' }), 20_000);
  await tab.settle();
  expect(tab.api.entries().find(({ path }) => path === 'show/list.csv')).toMatchObject({
    facts: { show: 'Provender', year: 2023 },
    tables: [{ roles: { company: 0, stand: 1 } }],
  });
  expect(tab.api.settings().fusionK).toBe(20);
  expect(await tab.find('4C12')).toEqual(['show/list.csv', 'show/report.md']);
  expect(await tab.find('harbottle')).toEqual(['show/terms.md']);
  expect(await tab.api.verify()).toEqual({ ok: true, value: { repaired: 0, lost: [] } });
});
