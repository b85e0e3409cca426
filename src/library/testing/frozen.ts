import { LIST, REPORT, TERMS } from './documents.ts';
import { Profile, type Tab } from './profile.ts';

/** What every frozen store and pack holds: prose, rows, a duplicate and a failure. */
const FROZEN_FILES = {
  'show/report.md': REPORT,
  'show/list.csv': LIST,
  'show/terms.md': TERMS,
  'copies/terms.md': TERMS,
  'show/empty.txt': '',
};

export const frozenStoreUrl = (format: number): URL => new URL(`../frozen/store-${format}.bin`, import.meta.url);

export async function frozenTab(): Promise<Tab> {
  const tab = await new Profile().open();
  await tab.add(FROZEN_FILES);
  const list = tab.api.entries().find((entry) => entry.path === 'show/list.csv')?.document ?? '';
  await tab.api.correctFacts([list], { show: 'Provender', year: 2023 });
  await tab.api.correctColumns(list, 0, { company: 0, stand: 1 });
  await tab.api.changeSettings({ fusionK: 20, author: 'Imre' });
  await tab.settle();
  return tab;
}
