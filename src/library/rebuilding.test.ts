import { describe, expect, it, vi } from 'vitest';
import { KEYS } from '../store/records.ts';
import { seal } from '../store/seal.ts';
import { expectSound } from './testing/comparisons.ts';
import { LIST, REPORT } from './testing/documents.ts';
import { never, Profile } from './testing/profile.ts';

const FILES = { 'report.md': REPORT, 'list.csv': LIST };

/** A closed library whose records have been changed; `alter` gives undefined for one that is to be deleted. */
async function altered(alter) {
  const profile = new Profile();
  const tab = await profile.open();
  await tab.add(FILES);
  tab.kill();
  const changed = [...(await profile.records())].flatMap(([key, value]) => {
    const next = alter(key, value);
    return next === value ? [] : [[key, next]];
  });
  expect(changed).not.toEqual([]);
  await profile.database.write({ deletes: changed.map(([key]) => key), puts: changed.filter(([, value]) => value) });
  return profile;
}

const restamp = (pattern, stamp) => (key, record) => (pattern.test(key) ? seal({ ...record.value, ...stamp }) : record);
const olderReader = (key, record) =>
  restamp(/^segment|reading$/, {
    readerVersion: 0,
    documents: record.value?.documents?.map((document) => ({ ...document, readerVersion: 0 })),
  })(key, record);
const otherModel = (key, record) =>
  key.startsWith(KEYS.embedding(''))
    ? { ...record, model: 'other' }
    : restamp(/^vectors/, { model: 'other' })(key, record);

describe('after an update', () => {
  const STEPS = [
    { step: 'analyser', alter: restamp(/^segment/, { segmentVersion: 0 }), read: 0, embedded: 0 },
    { step: 'chunker', alter: restamp(/^segment/, { passagesVersion: 0 }), read: 0, embedded: 0 },
    { step: 'reader', alter: olderReader, read: 2, embedded: 0 },
    { step: 'model', alter: otherModel, read: 0, embedded: 5 },
  ];

  it.each(STEPS)(
    'of the $step, $read files are read and $embedded passages embedded',
    async ({ alter, read, embedded }) => {
      const tab = await (await altered(alter)).settled();
      expect([tab.read.length, tab.embedded.length]).toEqual([read, embedded]);
      await expectSound(tab.profile, FILES);
    },
  );

  it.each(STEPS)('of the $step, a rebuild that is killed at any write resumes', async ({ alter }) => {
    for (let target = 1, writes = 1; writes === target++;) {
      const profile = await altered(alter);
      writes = 0;
      await new Promise(
        (done) =>
          void profile
            .settled({ beforeWrite: () => ++writes >= target && (done(), (writes = target), never()) })
            .then(done),
      );
      await expectSound(profile, FILES);
    }
  });

  it('of the model, no vector of the old one is used meanwhile', async () => {
    const tab = await (await altered(otherModel)).open({ beforeEmbed: never });
    await vi.waitFor(() => expect(tab.status.work?.step).toBe('embedding'));
    expect((await tab.api.search({ query: 'rebooking' })).vector).toEqual([]);
  });

  it('of the reader, files that the new one fails on still answer', async () => {
    const tab = await (await altered(olderReader)).settled({ reader: (_, die) => ({ derive: die }) });
    expect([tab.status.phase, await tab.find('quillon')]).toEqual(['ready', ['report.md']]);
  });
});

describe('derived records', () => {
  const KINDS = ['segment/', 'vectors/', 'embedding/', '/reading', '/passages/'];

  describe.each([
    ['missing', () => undefined],
    [
      'damaged',
      (value) => (typeof value === 'string' ? value.replace(/e/g, 'x') : { ...value, checksum: 1, vector: 'x' }),
    ],
  ])('that are %s', (_, damage) => {
    it.each(KINDS)('are rebuilt: %s', async (kind) => {
      const profile = await altered((key, value) => (key.includes(kind) ? damage(value) : value));
      const tab = await profile.settled();
      expect(await tab.api.verify()).toMatchObject({ ok: true, value: { lost: [] } });
      await tab.settle();
      await expectSound(profile, FILES);
    });
  });

  it('are all rebuilt from the originals, unasked', async () => {
    await expectSound(
      await altered((key, value) => (KINDS.some((kind) => key.includes(kind)) ? undefined : value)),
      FILES,
    );
  });

  it('are rebuilt when a search meets a missing page', async () => {
    const tab = await (await altered((key, value) => (key.includes('/passages/') ? undefined : value))).settled();
    await vi.waitFor(async () => expect(await tab.find('quillon')).toEqual(['report.md']));
  });
});

it('names a file whose original is damaged, and mends it when the file is added again', async () => {
  const isReport = (key, value) => key.endsWith('/original') && value.length === REPORT.length;
  const tab = await (await altered((key, value) => (isReport(key, value) ? value.slice(1) : value))).settled();
  expect(await tab.api.verify()).toMatchObject({ value: { lost: ['report.md'] } });
  await tab.add(FILES);
  await expectSound(tab.profile, FILES);
});
