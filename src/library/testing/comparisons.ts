import { expect } from 'vitest';
import { type Files, Profile, type Tab } from './profile.ts';

const QUERIES = ['stand 4C12', 'rebooking', 'cancellation fee', 'lighting in the hall', 'quillon'];

/** What the person can see of a library: its searchable files, and three rankings for each of some fixed queries. */
export async function visible({ api, status }: Tab, queries = QUERIES): Promise<unknown> {
  const entries = api.entries().filter(({ state }) => state === 'searchable');
  const results = await Promise.all(queries.map((query) => api.search({ query })));
  return {
    counts: [status.passages, status.embedded],
    files: entries
      .map(({ path, document, passages, embedded }) => [path, document, passages, embedded].join(' '))
      .sort(),
    rankings: results.map(({ best, keyword, vector }) =>
      [best, keyword, vector].map((hits) =>
        hits.map(({ source, snippet, why }) =>
          [source.paths, source.ordinal, snippet.text, why.bm25.toFixed(4)].join(' '),
        ),
      ),
    ),
  };
}

export async function builtFresh(files: Files): Promise<Tab> {
  const tab = await new Profile().open();
  await tab.add(files);
  return tab;
}

/** How many records of each kind there are, which shows any that was left behind. */
export async function census(profile: Profile): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const key of await profile.database.names('')) {
    const [kind, , part] = key.split('/');
    if (['file', 'embedding', 'trash', 'drop', 'progress'].includes(kind))
      counts[part ?? kind] = (counts[part ?? kind] ?? 0) + 1;
  }
  return counts;
}

/** What must hold after any fault: a new tab verifies, equals a clean build of its files, and takes one more. */
export async function expectSound(profile: Profile, files: Files): Promise<void> {
  for (const tab of profile.tabs) tab.kill();
  const [tab, fresh] = [await profile.settled(), await builtFresh(files)];
  expect(await visible(tab)).toEqual(await visible(fresh));
  if (tab.api.entries().every(({ failure }) => !failure || failure.cause === 'interrupted')) {
    expect(await census(profile)).toEqual(await census(fresh.profile));
  }
  expect(await tab.api.verify()).toEqual({ ok: true, value: { repaired: 0, lost: [] } });
  await tab.add({ 'afterwards.txt': 'The marmoset mascot is booked again.' });
  expect(await tab.find('marmoset')).toEqual(['afterwards.txt']);
  tab.kill();
  fresh.kill();
}
