import type { Holdings } from '../../store/holdings.ts';
import type { Corrections, DocumentRecord, EntryRecord } from '../../store/records.ts';
import type { Drop } from './drop.ts';

/** A new file, as far as it decides what it replaces. */
export interface Newcomer {
  entry: EntryRecord;
  record: Pick<DocumentRecord, 'id' | 'facts' | 'tables'>;
  textKeys: Float64Array;
}

/** Unrelated mails share a subject, and unrelated downloads a name, so these are no folder to their members. */
const ENVELOPE = /^(?:[^/]*\.(?:eml|msg)|(?:attachment|download)s?\.zip)\/.*/i;

export const inFolder = (path: string): boolean => path.includes('/') && !ENVELOPE.test(path);

/**
 * The searchable entries that a new file is a later version of: those at its path in a folder, or else the only one
 * with its name, show and edition. Files that were dropped together never replace each other.
 */
export function predecessors(
  holdings: Holdings,
  drop: Drop,
  newcomer: Newcomer,
  namesakes: EntryRecord[],
): EntryRecord[] {
  const earlier = namesakes.filter((other) => other.id < newcomer.entry.id && !other.id.startsWith(drop.id));
  return versionsOf(holdings, drop.paths, newcomer, earlier);
}

/** Of some namesakes, the other versions of a file. `paths` are those of the files that come with it. */
export function versionsOf(
  holdings: Holdings,
  paths: Set<string>,
  newcomer: Newcomer,
  namesakes: EntryRecord[],
): EntryRecord[] {
  const { path } = newcomer.entry;
  const inPlace = namesakes.filter((other) => other.path === path);
  if (inFolder(path) && inPlace.length > 0) return inPlace;
  const versions = namesakes.filter(
    (other) => (other.path === path || !paths.has(other.path)) && isVersion(holdings, other, newcomer),
  );
  return versions.length === 1 ? versions : [];
}

function isVersion(holdings: Holdings, other: EntryRecord, { entry, record, textKeys }: Newcomer): boolean {
  const old = holdings.find(other.content ?? '')?.record;
  if (!old || old.id === record.id) return false;
  const { show, year, type } = record.facts;
  // Each exhibitor's folder has its own contract.pdf, and all are for one edition of one show.
  if (type === 'contract' && other.path.includes('/') && entry.path.includes('/')) return false;
  // As guessed or as corrected: the new version would have been guessed wrongly in the same way.
  if (![old.facts, holdings.facts(old)].some((facts) => facts.show === show && facts.year === year)) return false;
  if (show !== undefined && year !== undefined) return true;
  // Many a list does not say which show it is for. Its rows do: most are the same as last night's.
  const shared = new Set(holdings.textKeys(old.id));
  return type === 'exhibitor list' && textKeys.filter((key) => shared.has(key)).length > old.passages / 2;
}

/** What was corrected in the old version holds for the new one: its facts, and the columns of unchanged headings. */
export function inheritedCorrections(
  holdings: Holdings,
  old: EntryRecord,
  { record }: Newcomer,
): Corrections | undefined {
  const typed = holdings.corrections.get(old.content ?? '');
  if (!typed || holdings.corrections.has(record.id)) return undefined;
  const headings = (document: Newcomer['record'] | undefined, table: string): string | undefined =>
    document?.tables.find(({ number }) => number === Number(table))?.headings.join('\t');
  const before = holdings.find(old.content ?? '')?.record;
  const columns = Object.entries(typed.columns).filter(
    ([table]) => headings(before, table) === headings(record, table),
  );
  return { facts: typed.facts, columns: Object.fromEntries(columns) };
}
