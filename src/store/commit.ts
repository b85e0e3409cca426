import { batches } from './batches.ts';
import { type Database, put, type Put, type Writes } from './database.ts';
import type { Holdings } from './holdings.ts';
import { mergeElsewhere, type Merger } from './merge-elsewhere.ts';
import { type Corrections, type EntryRecord, FORMAT_VERSION, KEYS, type TrashRecord } from './records.ts';
import { buildVolume, type Indexed, type Volume, volumeKeys, volumeRecords } from './volumes.ts';

/** One step from a whole state of the library to the next. */
export interface Change extends Writes {
  /** Added, or put in the place of the entry with the same id. */
  entries?: EntryRecord[];
  removals?: EntryRecord[];
  /** Each document at most once. It replaces an earlier derivation; one that no entry wants is left out. */
  indexed?: Indexed[];
  /** Makes each of `indexed` a volume of its own, as a pack's are, rather than one of them all. */
  apart?: boolean;
  /** Originals, readings, passage pages and embeddings: written ahead, and unseen until the change is published. */
  staged?: Put[];
  corrections?: Map<string, Corrections>;
  user?: Record<string, unknown>;
  /** Volumes to merge into one. */
  merge?: Volume[];
  /** Names the trash record of what leaves, so that an Undo can hold its lock. */
  trash?: string;
}

/** A search reads passages between these transactions, so they are kept short. */
const STAGE = { count: 256, weight: 4_000_000 };

/**
 * Writes a change and then applies it to the holdings. One transaction publishes it; if that fails or never comes,
 * only staged records are left, and the trash lists them.
 */
export async function commit(
  database: Database,
  holdings: Holdings,
  merger: Merger,
  change: Change,
  revision: string,
): Promise<void> {
  const { entries = [], removals = [], indexed = [], corrections = new Map<string, Corrections>(), user = {} } = change;
  const isWanted = wantedAfter(holdings, entries, removals);
  const derived = indexed.flatMap(({ documents }) => documents.map(({ id }) => id));
  const displaced = [...removals, ...entries.flatMap(({ id }) => holdings.catalogue.get(id) ?? [])];
  const orphans = [...displaced.flatMap(({ content }) => content ?? []), ...derived].filter((id) => !isWanted(id));
  const leaving = new Set([...orphans, ...derived.filter((id) => holdings.find(id))]);

  const [{ old, next }, { last, marker }] = await Promise.all([
    rebind(holdings, merger, change, leaving, isWanted),
    stage(database, change.staged ?? []),
  ]);
  const obsolete =
    holdings.obsolete.length > 0 ? [put(KEYS.trash(crypto.randomUUID()), await everything(database))] : [];
  const trash = { contents: [...leaving], textKeys: joined([...leaving].map((id) => holdings.textKeys(id))) };

  await database.write({
    deletePrefixes: change.deletePrefixes,
    deletes: [
      ...(change.deletes ?? []),
      ...marker,
      ...removals.map(({ id }) => KEYS.entry(id)),
      ...[...old.map(({ id }) => id), ...holdings.obsolete].flatMap(volumeKeys),
    ],
    puts: [
      ...last,
      ...(change.puts ?? []),
      ...entries.map((entry) => put(KEYS.entry(entry.id), entry)),
      ...next.flatMap(volumeRecords),
      ...[...corrections].map(([content, typed]) => put(KEYS.corrections(content), typed)),
      ...Object.entries(user).map(([name, value]) => put(KEYS.user(name), value)),
      ...obsolete,
      ...(leaving.size > 0 ? [put(KEYS.trash(change.trash ?? crypto.randomUUID()), trash)] : []),
      put(KEYS.manifest, { format: FORMAT_VERSION }),
      put(KEYS.revision, revision),
    ],
  });

  for (const { id } of removals) holdings.catalogue.delete(id);
  for (const entry of entries) holdings.catalogue.set(entry);
  for (const [content, typed] of corrections) holdings.corrections.set(content, typed);
  for (const [name, value] of Object.entries(user)) holdings.user.set(name, value);
  for (const { content } of [...displaced, ...entries]) if (content) holdings.touched.add(content);
  for (const content of [...derived, ...corrections.keys()]) holdings.touched.add(content);
  holdings.obsolete = [];
  holdings.replaceVolumes(old, next);
}

/** Whether a content will have a searchable entry once the change is made. */
function wantedAfter(holdings: Holdings, entries: EntryRecord[], removals: EntryRecord[]): (id: string) => boolean {
  const going = new Set([...entries, ...removals].map(({ id }) => id));
  const coming = new Set(entries.map(({ content, failure }) => !failure && content));
  return (content) => coming.has(content) || holdings.catalogue.searchable(content).some(({ id }) => !going.has(id));
}

/** A volume that loses a document is written again without it, so that its words are really gone. */
async function rebind(
  holdings: Holdings,
  merger: Merger,
  { indexed = [], apart, merge = [] }: Change,
  leaving: Set<string>,
  isWanted: (id: string) => boolean,
): Promise<{ old: Volume[]; next: Volume[] }> {
  const losing = new Set([...leaving].map((id) => holdings.find(id)?.volume));
  const rewritten = holdings.volumes.filter(
    (volume) => (volume.untidy || losing.has(volume)) && !merge.includes(volume),
  );
  const stays = (id: string): boolean => !leaving.has(id);
  const build = async (sources: Indexed[], keep: typeof stays): Promise<Volume | undefined> =>
    buildVolume(await mergeElsewhere(merger, sources, keep), keep);
  const next = await Promise.all([
    ...rewritten.map((volume) => build([volume], stays)),
    build(merge, stays),
    ...(apart ? indexed.map((one) => [one]) : [indexed]).map((sources) => build(sources, isWanted)),
  ]);
  return { old: [...rewritten, ...merge], next: next.filter((volume) => volume !== undefined) };
}

/** Writes all but the last batch, which goes with the publishing transaction. `marker` is for that one to delete. */
async function stage(database: Database, records: Put[]): Promise<{ last: Put[]; marker: string[] }> {
  const runs = [
    ...batches(records, STAGE, ([, value]) =>
      value instanceof Blob ? value.size : ((value as { length?: number }).length ?? 0),
    ),
  ];
  const last = runs.pop() ?? [];
  if (runs.length === 0) return { last, marker: [] };
  const marker = KEYS.trash(crypto.randomUUID());
  runs[0].push(put(marker, trashOf(records.map(([key]) => key))));
  for (const puts of runs) await database.write({ puts });
  return { last, marker: [marker] };
}

/** What an unusable segment held is unknown, so every record is a suspect. */
export async function everything(database: Database): Promise<TrashRecord> {
  return trashOf(await database.names(''));
}

function trashOf(keys: string[]): TrashRecord {
  const under = (prefix: string): string[] =>
    keys.filter((key) => key.startsWith(prefix)).map((key) => key.split('/')[1]);
  return {
    contents: [...new Set(under(KEYS.file('')))],
    textKeys: Float64Array.from(under(KEYS.embedding('')), Number),
  };
}

function joined(runs: Float64Array[]): Float64Array {
  return Float64Array.from(runs.flatMap((run) => [...run]));
}
