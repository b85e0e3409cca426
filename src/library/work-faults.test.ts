import { describe, expect, it, vi } from 'vitest';
import { zip } from '../read/fixtures/files.ts';
import { KEYS } from '../store/records.ts';
import { MAX_ATTEMPTS } from './background/attempts.ts';
import { expectSound } from './testing/comparisons.ts';
import { LIST, NEWER_LIST, REPORT, sections, TERMS } from './testing/documents.ts';
import { never, Profile } from './testing/profile.ts';

const FILES = { 'report.md': REPORT, 'poison.csv': LIST, 'terms.md': TERMS };
const UNHARMED = { 'report.md': REPORT, 'terms.md': TERMS };
const causes = (tab) => tab.api.entries().map(({ state, failure }) => failure?.cause ?? state);
const onPoison = (fault) => (real, die) => ({
  derive: (jobs) => (jobs.some(({ path }) => path === 'poison.csv') ? fault(die) : real.derive(jobs)),
});

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, wait: vi.fn(() => opened) };
}

describe('readers', () => {
  it.each([
    ['dies', (die) => die()],
    ['throws', () => Promise.reject(new Error('unreachable'))],
  ])('set aside a file on which one always %s, and do not touch it after a reload', async (_, how) => {
    const profile = new Profile();
    const fault = vi.fn(how);
    const tab = await profile.open({ reader: onPoison(fault) });
    await tab.add(FILES);
    expect(causes(tab)).toEqual(['searchable', 'crashed', 'searchable']);
    await profile.settled({ reader: onPoison(fault) });
    expect(fault).toHaveBeenCalledTimes(3);
    await expectSound(profile, UNHARMED);
  });

  it('give up on a file that hangs, and go on to the next', async ({ onTestFinished }) => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const hang = vi.fn(never);
    const tab = await new Profile().open({ reader: onPoison(hang), platform: { cores: 1 } });
    const added = tab.add({ 'poison.csv': LIST + '\n'.repeat(200_000), 'terms.md': TERMS + '\n'.repeat(200_000) });
    await vi.waitFor(() => expect(hang).toHaveBeenCalled());
    vi.advanceTimersByTime(600_000);
    await added;
    expect(causes(tab)).toEqual(['crashed', 'searchable']);
  });

  it('fail each file by name when none can be loaded, and read it on Try again', async () => {
    const tab = await new Profile().open({ reader: (_, die) => (void Promise.resolve().then(die), { derive: never }) });
    await tab.add(UNHARMED);
    expect(causes(tab)).toEqual(['crashed', 'crashed']);
    tab.hooks.reader = undefined;
    for (const { id } of tab.api.entries()) expect(await tab.api.retry(id)).toMatchObject({ ok: true });
    await tab.settle();
    await expectSound(tab.profile, UNHARMED);
  });

  it('set aside a stored file that takes the whole tab down whenever it is rebuilt', async () => {
    const profile = new Profile();
    const first = await profile.open();
    await first.add(FILES);
    first.kill();
    await profile.database.write({ deletePrefixes: [KEYS.segment('')] });
    for (let opening = 0; opening < MAX_ATTEMPTS; opening++) {
      await new Promise((down) => void profile.open({ reader: onPoison(() => (down(), never())) }));
      for (const tab of profile.tabs) tab.kill();
    }
    const fault = vi.fn(never);
    expect(causes(await profile.settled({ reader: onPoison(fault) }))).toEqual(['searchable', 'crashed', 'searchable']);
    expect(fault).not.toHaveBeenCalled();
    await expectSound(profile, UNHARMED);
  });

  it('give a reason for an empty, a truncated and a mislabelled file', async () => {
    const tab = await new Profile().open();
    const junk = Uint8Array.from({ length: 4000 }, (_, n) => (n * 7919) % 31);
    await tab.add({
      ...UNHARMED,
      'empty.pdf': '',
      'cut.pdf': '%PDF-1.7\n1 0 obj\n<<',
      'cut.zip': 'PK\x03\x04',
      'junk.docx': junk,
    });
    const failed = tab.api.entries().filter(({ failure }) => failure);
    expect(failed.map(({ path }) => path)).toEqual(['empty.pdf', 'cut.pdf', 'cut.zip', 'junk.docx']);
    for (const { failure } of failed) expect(['empty', 'damaged', 'unsupported']).toContain(failure.cause);
    await expectSound(tab.profile, UNHARMED);
  });

  it('give a reason for a deeply nested and a hugely expanding archive', async () => {
    let nested = await zip({ 'list.csv': LIST });
    for (let depth = 0; depth < 8; depth++) nested = await zip({ 'inner.zip': nested });
    const tab = await new Profile().open();
    await tab.add({ ...UNHARMED, 'nested.zip': nested, 'bomb.zip': await zip({ 'zeros.txt': new Uint8Array(30e6) }) });
    expect(causes(tab)).toEqual(['searchable', 'searchable', 'limit', 'limit']);
    await expectSound(tab.profile, UNHARMED);
  });

  it('refuse a file past the size limit without loading it', async () => {
    const tab = await new Profile().open();
    const file = { size: 2 ** 33, arrayBuffer: vi.fn() };
    await tab.api.add([{ path: 'film.txt', file }]);
    expect(causes(tab)).toEqual(['limit']);
    expect(file.arrayBuffer).not.toHaveBeenCalled();
  });
});

describe('a late reply from the model', () => {
  it.each([
    ['a removal', (tab) => tab.api.remove([tab.id('show/list.csv')]), {}],
    ['a replacement', (tab) => tab.drop({ 'show/list.csv': NEWER_LIST }), { 'show/list.csv': NEWER_LIST }],
  ])('revives nothing after %s', async (_, act, files) => {
    const profile = new Profile();
    const { open, wait } = gate();
    const tab = await profile.open({ beforeEmbed: wait });
    await tab.drop({ 'show/list.csv': LIST });
    await vi.waitFor(() => expect(wait).toHaveBeenCalled());
    await act(tab);
    for (const { id } of tab.status.notices) tab.api.dismiss(id);
    await vi.waitFor(async () => expect(await profile.holding('orrery')).toEqual([]));
    open();
    await tab.settle();
    await expectSound(profile, files);
  });

  it('is not waited for when there is no model', async () => {
    const createEmbedders = () => ({
      lanes: 2,
      batchSize: 4,
      embedPassages: async () => ({ ok: false, cause: 'unavailable', message: '' }),
      embedQuery: async () => undefined,
      rest() {},
    });
    const tab = await new Profile().open({ platform: { createEmbedders } });
    await tab.add(UNHARMED);
    expect(tab.status).toMatchObject({ phase: 'ready', embedded: 0 });
    expect(await tab.api.search({ query: 'quillon' })).toMatchObject({ meaning: 'off', matches: 1 });
    await expectSound(tab.profile, UNHARMED);
  });
});

describe('two tabs', () => {
  it('keep one copy of a file that both add at once', async () => {
    const profile = new Profile();
    const tabs = [await profile.open(), await profile.open()];
    await Promise.all(tabs.map((tab) => tab.add(UNHARMED)));
    await Promise.all(tabs.map((tab) => tab.settle()));
    for (const tab of tabs) expect(tab.status).toMatchObject({ files: 2, passages: 4, embedded: 4 });
    expect(tabs.flatMap(({ embedded }) => embedded)).toHaveLength(3);
    await expectSound(profile, UNHARMED);
  });

  it('catch up with each other’s removals, also in the middle of a search', async () => {
    const profile = new Profile();
    const [one, other] = [await profile.open(), await profile.open()];
    await one.add(UNHARMED);
    await vi.waitFor(() => expect(other.status.passages).toBe(4));
    const [results] = await Promise.all([
      one.api.search({ query: 'lighting' }),
      other.api.remove([other.id('report.md')]),
    ]);
    expect(results.best.map(({ source }) => source.file)).toContain('terms.md');
    await vi.waitFor(async () => expect(await one.find('lighting')).toEqual(['terms.md']));
    await expectSound(profile, { 'terms.md': TERMS });
  });

  it('take over the embedding and the unread files of one that closes', async () => {
    const profile = new Profile();
    const beforeEmbed = vi.fn(never);
    const writer = await profile.open({ beforeEmbed, reader: onPoison(never) });
    await writer.drop({ 'rules.md': sections('alpha', 10) });
    await vi.waitFor(() => expect(beforeEmbed).toHaveBeenCalled());
    void writer.drop({ 'poison.csv': LIST });
    await vi.waitFor(async () => expect(await profile.database.names(KEYS.drop(''))).toHaveLength(1));
    const other = await profile.open();
    await other.workings.background.upkeep.run();
    expect([causes(other), other.status.phase, other.embedded]).toEqual([['searchable'], 'finishing', []]);
    writer.kill();
    await vi.waitFor(() => expect(other.status).toMatchObject({ phase: 'ready', embedded: 10, files: 2 }));
    expect(causes(other)).toEqual(['searchable', 'interrupted']);
  });
});

it('opens and searches with a pattern that would backtrack without end', async () => {
  const profile = new Profile();
  const tab = await profile.open();
  const trap = `${'a'.repeat(60)}!`;
  await tab.add({ 'trap.txt': trap, 'report.md': REPORT });
  await tab.api.previewFormat('(a+)+b');
  await tab.api.changeSettings({ formats: [{ name: 'Trap', pattern: '(a+)+b' }] });
  const reopened = await profile.settled();
  expect((await reopened.api.search({ query: `${trap} quillon` })).keyword.map(({ source }) => source.file)).toContain(
    'report.md',
  );
});
