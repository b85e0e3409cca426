import type { Change } from '../../store/commit.ts';
import { type Holdings, NO_CORRECTIONS } from '../../store/holdings.ts';
import { lostOriginals } from '../../store/lost-originals.ts';
import type { Corrections, EntryRecord } from '../../store/records.ts';
import { buildVolume } from '../../store/volumes.ts';
import { fileName } from '../../text/paths.ts';
import { inheritedCorrections, type Newcomer, versionsOf } from '../import/predecessors.ts';
import { labelsOf } from '../labels.ts';
import { changedSettings } from '../settings.ts';
import { mergeCorrections, mergeLabels, mergeSettings } from './merge-edits.ts';
import type { Staged } from './stage.ts';

/** What a pack does to the library, and what the person must be told of it. */
export interface Merge {
  change: Change;
  added: EntryRecord[];
  unchanged: number;
  replaced: { old: EntryRecord[]; by: EntryRecord }[];
  /** Paths at which the library's own version was added later than the pack's, and stays. */
  overtaken: string[];
  /** Paths whose own corrections disagree with the pack's, and stay. */
  disputed: string[];
}

/** The pack's files meet the library's by the rules of any drop. Of two versions, the one that was added later answers. */
export function merge(holdings: Holdings, staged: Staged): Merge {
  const { catalogue } = holdings;
  const { contents, files } = staged;
  const result: Omit<Merge, 'change'> = { added: [], unchanged: 0, replaced: [], overtaken: [], disputed: [] };
  const corrections = new Map<string, Corrections>();
  const removals = new Set<EntryRecord>();
  const packed = files.flatMap(({ entries }) => entries);
  const paths = new Set(packed.map(({ path }) => path));
  const identity = ({ path, content }: EntryRecord): string => `${content}/${path}`;
  // Files that stand side by side in the pack never replace each other.
  const inPack = new Set(packed.map(identity));

  function place(entry: EntryRecord, newcomer?: Omit<Newcomer, 'entry'>): void {
    const named = catalogue.named(fileName(entry.path));
    const atPath = named.filter(({ path }) => path === entry.path);
    const same = (other: EntryRecord): boolean =>
      other.content === entry.content && (!other.failure || !!entry.failure);
    if (atPath.some(same) || (!entry.content && atPath.length > 0)) return void result.unchanged++;

    const rivals = named.filter((other) => !other.failure && !inPack.has(identity(other)));
    const old = newcomer && !entry.failure ? versionsOf(holdings, paths, { ...newcomer, entry }, rivals) : [];
    if (old.some(({ id }) => id > entry.id)) return void result.overtaken.push(entry.path);

    const failed = atPath.filter(
      (other) => other.failure && (other.content === entry.content || other.id === entry.id),
    );
    for (const other of [...old, ...failed]) removals.add(other);
    const holder = catalogue.get(entry.id);
    const placed =
      holder && !removals.has(holder) ? { ...entry, id: `${entry.id}.${crypto.randomUUID().slice(0, 4)}` } : entry;
    if (old.length === 0 || !newcomer) return void result.added.push(placed);
    result.replaced.push({ old, by: placed });
    const inherited = inheritedCorrections(holdings, old[0], { ...newcomer, entry });
    if (inherited) corrections.set(newcomer.record.id, inherited);
  }

  for (const entry of contents.failures) place(entry);
  for (const { content, entries, summary, corrections: theirs } of files) {
    const overtaken = result.overtaken.length;
    for (const entry of entries)
      place(entry, summary && { record: { ...summary, id: content }, textKeys: summary.textKeys });
    if (!theirs || result.overtaken.length - overtaken === entries.length) continue;
    const { merged, differ } = mergeCorrections(
      corrections.get(content) ?? holdings.corrections.get(content) ?? NO_CORRECTIONS,
      theirs,
    );
    corrections.set(content, merged);
    if (differ) result.disputed.push(entries[0].path);
  }

  const isNew = (id: string): boolean => staged.paged.has(id) && !holdings.find(id);
  const restored = new Set(files.map(({ content }) => content));
  const change: Change = {
    entries: [...result.added, ...result.replaced.map(({ by }) => by)],
    removals: [...removals],
    indexed: staged.volumes.flatMap((volume) => buildVolume([volume], isNew) ?? []),
    apart: true,
    corrections,
    user: {
      settings: mergeSettings(changedSettings(holdings) ?? {}, contents.settings),
      labels: mergeLabels(labelsOf(holdings), contents.labels),
      lostOriginals: lostOriginals(holdings).filter((content) => !restored.has(content)),
    },
  };
  return { ...result, change };
}
