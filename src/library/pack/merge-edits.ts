import { mergeQueries } from '../../evaluate/labels.ts';
import type { Labels } from '../../evaluate/types.ts';
import { DEFAULT_SEARCH_SETTINGS } from '../../search/defaults.ts';
import type { SearchSettings } from '../../search/types.ts';
import type { Corrections } from '../../store/records.ts';
import { termsKey } from '../../text/synonym-file.ts';
import type { CustomFormat, SynonymGroup } from '../../text/types.ts';

// What two people typed, put together. Where they disagree, the person who opens the pack keeps their own.

export function mergeCorrections(mine: Corrections, theirs: Corrections): { merged: Corrections; differ: boolean } {
  const print = (value: unknown): string =>
    JSON.stringify(value && typeof value === 'object' ? Object.entries(value).sort() : value);
  const differ = <T extends object>(a: T, b: T): boolean =>
    (Object.keys(a) as (keyof T)[]).some((key) => key in b && print(a[key]) !== print(b[key]));
  return {
    merged: { facts: { ...theirs.facts, ...mine.facts }, columns: { ...theirs.columns, ...mine.columns } },
    differ: differ(mine.facts, theirs.facts) || differ(mine.columns, theirs.columns),
  };
}

/** Both hold only what was changed from the defaults. */
export function mergeSettings<T extends Partial<SearchSettings>>(mine: T, theirs: Partial<SearchSettings>): T {
  return {
    ...theirs,
    ...mine,
    ...(mine.synonyms && theirs.synonyms && { synonyms: mergeSynonyms(mine.synonyms, theirs.synonyms) }),
    ...(mine.formats && theirs.formats && { formats: mergeFormats(mine.formats, theirs.formats) }),
  };
}

/** A shipped group that I deleted or rewrote does not come back just because they left it alone. */
function mergeSynonyms(mine: SynonymGroup[], theirs: SynonymGroup[]): SynonymGroup[] {
  const known = new Set([...mine, ...DEFAULT_SEARCH_SETTINGS.synonyms].map(termsKey));
  return [...mine, ...theirs.filter((group) => !known.has(termsKey(group)))];
}

function mergeFormats(mine: CustomFormat[], theirs: CustomFormat[]): CustomFormat[] {
  const merged = [...mine];
  for (const { name, pattern } of theirs) {
    if (merged.some((format) => format.pattern === pattern)) continue;
    let free = name;
    for (let copy = 2; merged.some((format) => format.name === free); copy++) free = `${name} (${copy})`;
    merged.push({ name: free, pattern });
  }
  return merged;
}

export function mergeLabels(mine: Labels, theirs: Labels): Labels {
  const own = new Set(mine.ownCases.split('\n'));
  const added = theirs.ownCases.split('\n').filter((line) => !own.has(line));
  return {
    queries: mergeQueries(mine.queries, theirs.queries),
    ownCases: [mine.ownCases, ...added].filter(Boolean).join('\n'),
  };
}
