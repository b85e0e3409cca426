import { afterEach, describe, expect, it, vi } from 'vitest';
import { type Files, Profile } from '../../library/testing/profile.ts';
import { readOwnCases } from './own-cases.ts';

const fault = vi.hoisted(() => ({ splitsCodes: false }));

// The fault: 4C12 becomes 4, c and 12, as many tokenisers would have it.
vi.mock('../../text/analyse.ts', async (original) => {
  const real = await original<typeof import('../../text/analyse.ts')>();
  const split = (text: string) =>
    [...text.matchAll(/\p{L}+|\d+/gu)].flatMap(({ 0: run, index }) =>
      real.analyse(run).map((token) => ({ ...token, start: token.start + index, end: token.end + index })),
    );
  return { ...real, analyse: (text: string) => (fault.splitsCodes ? split(text) : real.analyse(text)) };
});
afterEach(() => void (fault.splitsCodes = false));

const FILES = {
  'Expo 2024 exhibitors.csv':
    'Company,Stand,Fee\nBühler AG,4C12,900\nTansy Foods,12C4,744\nOrrery Lamps,744,850\nPellam Glass,4C13,700\n',
  'contract.md': '# Contract SPN-0054\n\nOrrery Lamps takes its space on these terms.',
  'other contract.md': '# Contract SPN-0055\n\nTansy Foods pays in two parts. Crates go to bay XR 220.',
};

async function run(files: Files, ownCases = '', everyCase = false) {
  const tab = await new Profile().open();
  await tab.add(files);
  const outcome = await tab.api.selfTest({ everyCase, ownCases }, () => undefined);
  if (!outcome.ok) throw new Error(outcome.message);
  return outcome.value;
}

describe('the self-test', () => {
  it('tests as many cases as a small library has, and passes them', async () => {
    const { cases, tallies, absent } = await run(FILES);
    expect([tallies.stand.total, tallies.company.total, tallies.reference.total]).toEqual([4, 4, 2]);
    expect(cases.passed).toMatchObject({ best: 10, keyword: 10 });
    expect(tallies.respelt.total).toBeGreaterThan(cases.total);
    expect(absent.total).toBeGreaterThan(0);
    expect(absent.passed).toBe(absent.total);
  });

  it('fails when the analyser splits codes, and shows the pieces', async () => {
    fault.splitsCodes = true;
    const { cases, failures, strays } = await run(FILES);
    expect(cases.passed.best).toBeLessThan(cases.total);

    const failure = failures.find(({ query, failed }) => query.text === 'spn0054' && failed.includes('best'));
    const pieces = [
      { term: 'spn', kind: 'word' },
      { term: '0054', kind: 'number' },
    ];
    expect(failure?.query.tokens).toEqual(pieces);
    expect(failure?.expected?.tokens).toEqual(expect.arrayContaining(pieces));
    expect(strays.map(({ text }) => text)).toEqual(expect.arrayContaining(['SPN-0054', 'SPN-0055']));
  });

  it('lists a code-like string that the analyser does not take, and none that it does', async () => {
    expect((await run(FILES)).strays).toMatchObject([{ text: 'XR 220', count: 1, file: 'other contract.md' }]);
  });

  it('stops listing a string once the person has added its format', async () => {
    const tab = await new Profile().open();
    await tab.add(FILES);
    await tab.api.changeSettings({ formats: [{ name: 'Loading bay', pattern: 'XR ?\\d{3}' }] });
    const outcome = await tab.api.selfTest({ everyCase: false, ownCases: '' }, () => undefined);
    expect(outcome).toMatchObject({ value: { strays: [] } });
  });

  it('samples a large library, the same way each time, unless asked for every case', async () => {
    const rows = Array.from({ length: 26 }, (_, n) => `${String.fromCharCode(65 + n)}orvath Tools,5D${10 + n}`);
    const files = { 'list.csv': ['Company,Stand', ...rows].join('\n') };
    const sampled = await run(files);
    expect(sampled.cases.total).toBe(40);
    expect(await run(files)).toEqual(sampled);
    expect((await run(files, '', true)).cases.total).toBe(52);
  });

  it('holds the search to the person’s own cases', async () => {
    const { tallies, failures } = await run(
      FILES,
      'spn0054\n4C12 => Buhler\n4C13 => Tansy\n9Z99 => none\n4C13 => none',
    );
    expect(tallies.own).toMatchObject({ total: 3, passed: { best: 2 } });
    expect(failures.filter(({ failed }) => failed === 'absent' || failed.includes('best'))).toMatchObject([
      { query: { text: '4C13' }, got: { text: expect.stringContaining('Pellam Glass') } },
      { query: { text: '4C13' }, failed: 'absent' },
    ]);
  });
});

it('reads own cases that are typed, or pasted from two columns', () => {
  expect(readOwnCases(' 4C12 \r\n\nhall 4\tAcme\nnone\n9Z99=>None')).toEqual([
    { query: '4C12', expected: '4C12' },
    { query: 'hall 4', expected: 'Acme' },
    { query: 'none', expected: 'none' },
    { query: '9Z99', expected: undefined },
  ]);
});
