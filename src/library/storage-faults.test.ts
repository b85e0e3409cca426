import { describe, expect, it, vi } from 'vitest';
import { put } from '../store/database.ts';
import { FORMAT_VERSION, KEYS } from '../store/records.ts';
import { expectSound } from './testing/comparisons.ts';
import { LIST, NEWER_LIST, REPORT, sections, TERMS } from './testing/documents.ts';
import { never, Profile } from './testing/profile.ts';

const BEFORE = { 'show/report.md': REPORT, 'show/list.csv': LIST };
const CHANGES = [
  { name: 'add', act: (tab) => tab.drop({ 'show/terms.md': TERMS }), after: { ...BEFORE, 'show/terms.md': TERMS } },
  {
    name: 'replace',
    act: (tab) => tab.drop({ 'show/list.csv': NEWER_LIST }),
    after: { ...BEFORE, 'show/list.csv': NEWER_LIST },
  },
  { name: 'remove', act: (tab) => tab.api.remove([tab.id('show/report.md')]), after: { 'show/list.csv': LIST } },
];

async function stocked(files = BEFORE) {
  const tab = await new Profile().open();
  await tab.add(files);
  return tab;
}

const searchable = (tab) => tab.api.entries().flatMap(({ id, state }) => (state === 'searchable' ? [id] : []));

/** Runs a change with a fault at its first write, then at its second, and so on until the fault no longer fires. */
async function atEveryWrite(act, fault, check) {
  for (let target = 1; ; target++) {
    const tab = await stocked();
    const before = searchable(tab);
    let writes = 0;
    let outcome;
    await new Promise((done) => {
      tab.hooks.beforeWrite = () => ++writes === target && fault(tab, done);
      void act(tab).then(async (result) => {
        outcome = result;
        await tab.settle();
        await tab.dismissAll();
        done();
      });
    });
    if (writes < target) return expect(target).toBeGreaterThan(2);
    await check({ tab, outcome, changed: searchable(tab).join() !== before.join() });
  }
}

describe.each(CHANGES)('$name', ({ act, after }) => {
  it('leaves the new state, or the old one and a named error, whichever write fails', () =>
    atEveryWrite(
      act,
      () => Promise.reject(new DOMException('', 'UnknownError')),
      async ({ tab, outcome, changed }) => {
        const told = [outcome, ...tab.statuses.flatMap(({ notices }) => notices)].map((said) => said?.message);
        if (!changed) expect(told.join()).toMatch(/storage failed \(UnknownError\)/);
        tab.kill();
        await expectSound(tab.profile, changed ? after : BEFORE);
      },
    ));

  it('leaves what was shown, whichever write the tab is killed at, and again while it recovers', () =>
    atEveryWrite(
      act,
      (tab, done) => done(tab.kill()),
      async ({ tab, changed }) => {
        let writes = 0;
        await new Promise(
          (done) => void tab.profile.settled({ beforeWrite: () => ++writes === 2 && (done(), never()) }).then(done),
        );
        await expectSound(tab.profile, changed ? after : BEFORE);
      },
    ));
});

describe('after a crash', () => {
  it('lists unread files as interrupted, and a second drop adds no duplicate', async () => {
    const profile = new Profile();
    const files = { 'report.md': REPORT, 'long.md': sections('alpha', 3) + ' '.repeat(200_000) };
    const tab = await profile.open({
      reader: (real) => ({ derive: (jobs) => (jobs[0].path === 'long.md' ? never() : real.derive(jobs)) }),
    });
    void tab.drop(files);
    await vi.waitFor(() => expect(searchable(tab)).toHaveLength(1));
    tab.kill();

    const next = await profile.settled();
    expect(next.api.entries().map(({ path, failure }) => [path, failure?.cause])).toEqual([
      ['report.md', undefined],
      ['long.md', 'interrupted'],
    ]);
    await next.add(files);
    expect(next.paths()).toEqual(['long.md', 'report.md']);
    await expectSound(profile, files);
  });

  it('embeds only what was not stored yet', async () => {
    const profile = new Profile();
    const tab = await profile.open({ beforeEmbed: () => tab.embedded.length >= 16 && never() });
    await tab.drop({ 'rules.md': sections('alpha', 40) });
    await vi.waitFor(() => expect(tab.status.embedded).toBe(tab.embedded.length || -1));
    tab.kill();
    const next = await profile.settled();
    expect([next.status.embedded, next.embedded.length]).toEqual([40, 40 - tab.status.embedded]);
  });

  it('leaves nothing of a large file that was partly written', async () => {
    const profile = new Profile();
    const rows = Array.from({ length: 4200 }, (_, n) => `Firm ${n},${n + 1}`).join('\n');
    await new Promise((killed) => {
      const beforeWrite = ({ puts = [] }) =>
        puts.some(([key]) => key.startsWith(KEYS.entry(''))) && (killed(), never());
      void profile.open({ beforeWrite }).then((tab) => tab.drop({ 'list.csv': `Company,Stand\n${rows}` }));
    });
    expect(await profile.holding('firm 1')).not.toEqual([]);
    await expectSound(profile, {});
    expect(await profile.holding('firm 1')).toEqual([]);
  });
});

describe('with the quota spent', () => {
  const full = ({ puts = [] }) => puts.length > 0 && Promise.reject(new DOMException('', 'QuotaExceededError'));

  it('shows nothing as saved, still searches, and takes the file once there is room', async () => {
    const tab = await stocked();
    tab.hooks.beforeWrite = full;
    await tab.add({ 'show/terms.md': TERMS });
    expect(tab.api.entries().at(-1)).toMatchObject({
      state: 'failed',
      failure: { cause: 'storage', message: expect.stringMatching(/no room/) },
    });
    expect([await tab.find('harbottle'), await tab.find('quillon')]).toEqual([[], ['show/report.md']]);
    tab.hooks.beforeWrite = undefined;
    expect(await tab.api.retry(tab.id('show/terms.md'))).toMatchObject({ ok: true });
    await tab.settle();
    await expectSound(tab.profile, { ...BEFORE, 'show/terms.md': TERMS });
  });

  it('still removes, and clears the index of the text once there is room', async () => {
    const tab = await stocked();
    tab.hooks.beforeWrite = full;
    expect(await tab.api.remove([tab.id('show/report.md')])).toMatchObject({ ok: true });
    const stillFull = await tab.profile.settled({ beforeWrite: full });
    expect([await stillFull.find('quillon'), await stillFull.find('orrery')]).toEqual([[], ['show/list.csv']]);
    await expectSound(tab.profile, { 'show/list.csv': LIST });
    expect(await tab.profile.holding('quillon')).toEqual([]);
  });

  it('lets a file that does not fit keep no other out', async () => {
    const tab = await stocked({});
    tab.hooks.beforeWrite = (writes) => JSON.stringify(writes).includes('Harbottle') && full(writes);
    await tab.add({ ...BEFORE, 'show/terms.md': TERMS });
    expect(tab.status.notices.at(-1).report).toMatchObject({ added: 2, failed: 1 });
    await expectSound(tab.profile, BEFORE);
  });
});

describe('a store that cannot be used', () => {
  it('is left untouched when a newer app wrote it, and the message says to update', async () => {
    const { profile } = await stocked();
    await profile.database.write({ puts: [put(KEYS.manifest, { format: FORMAT_VERSION + 1 })] });
    const records = await profile.records();
    const tab = await profile.settled();
    expect(tab.status.problem).toMatch(/Update the app/);
    await tab.add({ 'terms.md': TERMS });
    for (const call of [tab.api.eraseEverything(), tab.api.changeSettings({ fusionK: 1 }), tab.api.verify()]) {
      expect(await call).toMatchObject({ ok: false, cause: 'newer' });
    }
    expect(await profile.records()).toEqual(records);
  });

  it('says so when storage is denied, and shows nothing as saved', async () => {
    const denied = () => Promise.reject(new DOMException('', 'SecurityError'));
    const database = { get: denied, getMany: denied, names: denied, under: denied, write: denied };
    const tab = await new Profile().settled({ platform: { database } });
    await tab.add({ 'report.md': REPORT });
    expect(tab.status).toMatchObject({ phase: 'ready', passages: 0, problem: expect.stringMatching(/not letting/) });
    expect([tab.api.entries(), tab.status.notices[0].message]).toEqual([
      [],
      expect.stringMatching(/^Nothing was added/),
    ]);
  });
});
