import { describe, expect, it, vi } from 'vitest';
import { saved, zip } from '../read/fixtures/files.ts';
import { encrypted } from '../read/fixtures/locked-pdf.ts';
import { KEYS } from '../store/records.ts';
import { expectSound } from './testing/comparisons.ts';
import { LIST, NEWER_LIST, REPORT, sections, TERMS } from './testing/documents.ts';
import { never, Profile } from './testing/profile.ts';

const lastNotice = (tab) => tab.status.notices.at(-1);

describe('adding', () => {
  it('raises the drop count with the reading phase, and is ready only when all is embedded', async () => {
    const tab = await new Profile().settled();
    await tab.add({ 'report.md': REPORT, 'list.csv': LIST });
    const during = tab.statuses.filter(({ drops }) => drops === 1);
    expect(during.map(({ phase }) => phase).filter((phase, n, all) => phase !== all[n - 1])).toEqual([
      'reading',
      'finishing',
      'ready',
    ]);
    const ready = during.find(({ phase }) => phase === 'ready');
    expect(ready).toMatchObject({ files: 2, embedded: ready.passages });
  });

  it('is searchable by keyword before anything is embedded', async () => {
    const tab = await new Profile().open({ beforeEmbed: never });
    await tab.drop({ 'report.md': REPORT });
    expect(tab.status).toMatchObject({ phase: 'finishing', embedded: 0 });
    expect(await tab.find('quillon')).toEqual(['report.md']);
  });

  it('names a bad file with its reason, skips litter and adds the rest', async () => {
    const tab = await new Profile().open();
    await tab.add({ 'a/report.md': REPORT, 'a/empty.txt': '', 'a/.DS_Store': 'x', 'a/terms.md': TERMS });
    expect(tab.api.entries().map(({ state, failure }) => failure?.cause ?? state)).toEqual([
      'searchable',
      'empty',
      'searchable',
    ]);
    expect(tab.status.unreadable).toBe(1);
    expect(lastNotice(tab)).toMatchObject({
      tone: 'error',
      message: expect.stringMatching(/empty\.txt/),
      report: { added: 2, failed: 1 },
    });
  });

  it('reopens without reading or embedding anything', async () => {
    const profile = new Profile();
    await (await profile.open()).add({ 'report.md': REPORT });
    const reopened = await profile.open();
    expect(reopened.status).toMatchObject({ phase: 'ready', embedded: 2 });
    await reopened.settle();
    expect([reopened.read, reopened.embedded]).toEqual([[], []]);
  });

  it('stores identical files once, and keeps the other path when one is removed', async () => {
    const profile = new Profile();
    const tab = await profile.open();
    await tab.add({ 'north/report.md': REPORT });
    await tab.add({ 'south/copy.md': REPORT });
    expect(tab.read).toEqual(['north/report.md']);
    expect((await tab.api.search({ query: 'quillon' })).keyword.map(({ source }) => source.paths)).toEqual([
      ['north/report.md', 'south/copy.md'],
    ]);
    await tab.api.remove([tab.id('north/report.md')]);
    await tab.dismissAll();
    expect([await tab.find('north'), await tab.find('south')]).toEqual([[], ['south/copy.md']]);
    await expectSound(profile, { 'south/copy.md': REPORT });
  });

  it('embeds a repeated text once, and prose before rows', async () => {
    const tab = await new Profile().open();
    await tab.add({ 'a.md': sections('alpha', 2), 'b.md': `${sections('alpha', 2)}\n\n## End\n\nSigned.` });
    expect(tab.status).toMatchObject({ passages: 5, embedded: 5 });
    expect(tab.embedded).toHaveLength(3);
    await tab.add({ 'list.csv': LIST, 'rules.md': sections('beta', 300) });
    expect(tab.embedded.findIndex((text) => text.includes('Orrery'))).toBeGreaterThan(250);
  });

  it('reads nothing while paused, and forgets the unread files on cancel', async () => {
    const profile = new Profile();
    const tab = await profile.settled();
    tab.api.setPaused(true);
    const dropped = tab.drop({ 'report.md': REPORT });
    await vi.waitFor(() => expect(tab.api.entries()).toMatchObject([{ state: 'queued' }]));
    await tab.api.cancel();
    await dropped;
    expect(tab.status).toMatchObject({ phase: 'ready', files: 0, paused: false });
    await expectSound(profile, {});
  });

  it('stops embedding while paused, and goes on from there', async () => {
    const tab = await new Profile().open({ beforeEmbed: () => tab.embedded.length === 0 && tab.api.setPaused(true) });
    await tab.add({ 'rules.md': sections('alpha', 40) });
    expect(tab.status.phase).toBe('finishing');
    expect(tab.status.embedded).toBeLessThan(40);
    tab.api.setPaused(false);
    await tab.settle();
    expect([tab.status.phase, tab.status.embedded, tab.embedded.length]).toEqual(['ready', 40, 40]);
  });
});

it('merges many small additions into a few segments, with the same results', async () => {
  const profile = new Profile();
  const tab = await profile.open();
  const files = Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`rules-${n}.md`, sections(`book ${n}`, 25)]));
  for (const [path, text] of Object.entries(files)) await tab.drop({ [path]: text });
  await tab.api.remove([tab.id('rules-0.md')]);
  await tab.settle();
  delete files['rules-0.md'];
  expect((await profile.database.names('segment/')).length).toBeLessThan(5);
  await expectSound(profile, files);
});

describe('archives', () => {
  it('lists the members of a ZIP under its path, and reports one that a later copy lacks', async () => {
    const tab = await new Profile().open();
    await tab.add({ 'show.zip': await zip({ 'report.md': REPORT, 'legal/terms.md': TERMS }) });
    expect(tab.paths()).toEqual(['show.zip/legal/terms.md', 'show.zip/report.md']);
    await tab.add({ 'show.zip': await zip({ 'report.md': REPORT }) });
    expect(lastNotice(tab).report).toMatchObject({ unchanged: 1, missing: ['show.zip/legal/terms.md'] });
  });

  it('adds a mail and its attachment', async () => {
    const mail = `From: a@example.com\nSubject: Stands\nContent-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/plain\n\nHere is the wombat list.\n--b\nContent-Type: text/csv\nContent-Disposition: attachment; filename=list.csv\n\n${LIST}\n--b--\n`;
    const tab = await new Profile().open();
    await tab.add({ 'note.eml': mail });
    expect([await tab.find('wombat'), await tab.find('orrery')]).toEqual([['note.eml'], ['note.eml/list.csv']]);
  });

  it('keeps a locked file, and unlocks it after reopening', async () => {
    const profile = new Profile();
    await (await profile.open()).add({ 'secret.zip': await zip({ 'report.md': REPORT }, { password: 'sesame' }) });
    const tab = await profile.settled();
    const id = tab.id('secret.zip');
    expect(await tab.api.retry(id, 'wrong')).toMatchObject({ ok: false, cause: 'locked' });
    expect(await tab.api.retry(id, 'sesame')).toMatchObject({ ok: true });
    await tab.settle();
    expect(tab.paths()).toEqual(['secret.zip/report.md']);
    await expectSound(profile, { 'secret.zip/report.md': REPORT });
  });
});

describe('a file with a password', () => {
  it.each([
    ['fees.pdf', () => encrypted('sésame')],
    ['fees.xlsx', () => saved('bookings-locked.xlsx')],
  ])('is read again without it, and no record holds it: %s', async (path, make) => {
    const profile = new Profile();
    const tab = await profile.open();
    await tab.add({ [path]: await make() });
    expect(await tab.api.retry(tab.id(path), 'sésame')).toMatchObject({ ok: true });
    await tab.settle();
    expect(await profile.holding('sésame')).toEqual([]);
    const [{ document, passages }] = tab.api.entries();
    await profile.database.write({ deletes: [KEYS.reading(document)], deletePrefixes: [KEYS.segment('')] });
    expect((await profile.settled()).api.entries()).toMatchObject([{ document, passages }]);
  });
});

describe('replacing', () => {
  it('keeps the namesakes in two unrelated downloads', async () => {
    const tab = await new Profile().open();
    await tab.add({ 'attachments.zip': await zip({ 'notes.txt': 'The wombat signed.' }) });
    await tab.add({ 'attachments.zip': await zip({ 'notes.txt': 'The quokka declined.' }) });
    expect([...(await tab.find('wombat')), ...(await tab.find('quokka'))]).toHaveLength(2);
  });

  it('reads only what changed in a folder that is dropped again, and reports the rest', async () => {
    const tab = await new Profile().open();
    await tab.add({ 'show/list.csv': LIST, 'show/report.md': REPORT, 'show/terms.md': TERMS });
    tab.read.length = tab.embedded.length = 0;
    await tab.add({ 'show/list.csv': NEWER_LIST, 'show/report.md': REPORT, 'show/new.txt': 'Doors open at nine.' });
    expect(lastNotice(tab).report).toEqual({
      added: 1,
      changed: 1,
      unchanged: 1,
      failed: 0,
      missing: ['show/terms.md'],
    });
    expect(tab.read.sort()).toEqual(['show/list.csv', 'show/new.txt']);
    expect(tab.embedded).toHaveLength(2);
    expect([await tab.find('orrery'), await tab.find('vantry')]).toEqual([[], ['show/list.csv']]);
  });

  it('undoes a replacement without reading or embedding', async () => {
    const profile = new Profile();
    const tab = await profile.open();
    await tab.add({ 'show/list.csv': LIST });
    await tab.add({ 'show/list.csv': NEWER_LIST });
    tab.read.length = tab.embedded.length = 0;
    expect(await tab.undo()).toMatchObject({ ok: true });
    await tab.settle();
    expect([tab.read, tab.embedded]).toEqual([[], []]);
    await expectSound(profile, { 'show/list.csv': LIST });
  });

  it.each([
    [false, 0],
    [true, 1],
  ])(
    'replaces a file of the same name, show and edition, and can undo that (keeping both: %s)',
    async (keepBoth, kept) => {
      const tab = await new Profile().open();
      await tab.add({ 'Fabritech 2024 report.md': REPORT });
      await tab.add({ 'Fabritech 2024 report.md': REPORT.replace('Quillon', 'Zeddick') });
      expect(lastNotice(tab).message).toMatch(/Replaced the earlier version of Fabritech 2024 report\.md/);
      expect(await tab.find('quillon')).toEqual([]);
      expect(lastNotice(tab).canKeepBoth).toBe(true);
      await tab.api.undo(lastNotice(tab).undo, keepBoth);
      expect([(await tab.find('quillon')).length, (await tab.find('zeddick')).length]).toEqual([1, kept]);
    },
  );

  it('knows a newer list by its rows when neither names a show, and keeps its corrections', async () => {
    const tab = await new Profile().open();
    await tab.add({ 'exhibitors.csv': LIST });
    await tab.api.correctFacts([tab.api.entries()[0].document], { show: 'Provender' });
    await tab.add({ 'exhibitors.csv': NEWER_LIST });
    expect(tab.api.entries()).toMatchObject([{ facts: { show: 'Provender' } }]);
    expect(await tab.find('orrery')).toEqual([]);
  });

  it('keeps two different files that share only a name', async () => {
    const tab = await new Profile().open();
    await tab.add({ 'contract.md': TERMS });
    await tab.add({ 'contract.md': REPORT });
    expect(tab.paths()).toEqual(['contract.md', 'contract.md']);
    expect(lastNotice(tab).message).toMatch(/Kept contract\.md beside/);
  });

  it('keeps each exhibitor’s contract for one edition', async () => {
    const tab = await new Profile().open();
    for (const company of ['Orrery', 'Tansy']) {
      await tab.add({
        [`Fabritech 2024/${company}/contract.md`]: `# Fabritech 2024 exhibitor contract\n\n${company} agrees.`,
      });
    }
    expect(tab.api.entries().map(({ facts }) => facts)).toEqual(
      Array(2).fill({ show: 'Fabritech', year: 2024, type: 'contract' }),
    );
  });

  it('never lets an unreadable version replace a good one', async () => {
    const tab = await new Profile().open();
    await tab.add({ 'show/list.csv': LIST });
    await tab.add({ 'show/list.csv': '' });
    expect(await tab.find('orrery')).toEqual(['show/list.csv']);
  });
});

describe('removing', () => {
  it('can be undone until the notice goes, and then leaves no trace of the text', async () => {
    const profile = new Profile();
    const tab = await profile.open();
    await tab.add({ 'report.md': REPORT, 'terms.md': TERMS });
    await tab.api.remove([tab.id('report.md')]);
    await (await profile.settled()).dismissAll();
    expect(await tab.find('quillon')).toEqual([]);
    await tab.undo();
    expect(await tab.find('quillon')).toEqual(['report.md']);

    await tab.api.remove([tab.id('report.md')]);
    const { undo } = lastNotice(tab);
    await tab.dismissAll();
    await vi.waitFor(async () => expect(await profile.holding('quillon')).toEqual([]));
    expect(await tab.api.undo(undo)).toMatchObject({ ok: false, cause: 'expired' });
    await expectSound(profile, { 'terms.md': TERMS });
  });

  it('erases every record, in every tab, even during an import', async () => {
    const profile = new Profile();
    const [tab, other] = [await profile.open(), await profile.open()];
    await tab.add({ 'report.md': REPORT });
    await tab.api.changeSettings({ author: 'Imre' });
    const dropped = tab.drop({ 'terms.md': TERMS });
    await tab.api.eraseEverything();
    await Promise.all([dropped, tab.settle(), other.settle()]);
    expect([...(await profile.records()).keys()]).toEqual([]);
    expect([other.status.files, other.status.passages, other.api.settings().author]).toEqual([0, 0, '']);
  });
});

describe('what the person types', () => {
  it('is kept across a reopening: settings, facts and columns', async () => {
    const profile = new Profile();
    const tab = await profile.open();
    await tab.add({ 'Fabritech 2024 list.csv': 'A,B\nOrrery Lamps,north\nTansy Foods,south\n' });
    const [{ document }] = tab.api.entries();
    await tab.api.changeSettings({ fusionK: 20 });
    await tab.api.correctFacts([document], { year: undefined, type: 'manual' });
    await tab.api.correctColumns(document, 0, { company: 0, hall: 1 });
    expect(tab.read).toHaveLength(1);

    const { api } = await profile.settled();
    expect(api.settings().fusionK).toBe(20);
    expect(api.entry(document)).toMatchObject({
      facts: { year: undefined, type: 'manual' },
      tables: [{ roles: { company: 0, hall: 1 } }],
    });
  });

  it('is refused when the fusion constant is no number', async () => {
    const { api } = await new Profile().open();
    expect(await api.changeSettings({ fusionK: NaN })).toMatchObject({ ok: false, cause: 'invalid' });
  });
});

describe('viewing', () => {
  it('gives the original, and any stretch of passages with its marks', async () => {
    const tab = await new Profile().open();
    const rules = sections('alpha', 40);
    await tab.add({ 'rules.md': rules });
    const [{ document }] = tab.api.entries();
    expect(await (await tab.api.original(document)).value.text()).toBe(rules);
    const passages = await tab.api.passages(document, 30, 50, 'rebooking');
    expect(passages.map(({ ordinal }) => ordinal)).toEqual([30, 31, 32, 33, 34, 35, 36, 37, 38, 39]);
    const [{ text, marks }] = passages.map((passage) => passage.text);
    expect([text, text.slice(marks[0].start, marks[0].end)]).toEqual([
      'Rule 30 of alpha is about rebooking.',
      'rebooking',
    ]);
  });
});
