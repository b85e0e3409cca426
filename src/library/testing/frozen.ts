import { LIST, REPORT, TERMS } from './documents.ts';

/** What every frozen store holds: prose, rows, a duplicate and a failure. */
export const FROZEN_FILES = {
  'show/report.md': REPORT,
  'show/list.csv': LIST,
  'show/terms.md': TERMS,
  'copies/terms.md': TERMS,
  'show/empty.txt': '',
};

export const frozenStoreUrl = (format: number): URL => new URL(`../frozen/store-${format}.bin`, import.meta.url);
