import { fileKey, namesOf, NO_LABELS } from '../../evaluate/labels.ts';
import type { Labels } from '../../evaluate/types.ts';
import { batches } from '../../store/batches.ts';
import { loadOriginal } from '../../store/originals.ts';
import { loadEmbeddings } from '../../store/embeddings.ts';
import type { Holdings } from '../../store/holdings.ts';
import { type Item, type PackedFile, STEPS, writePack } from '../../store/pack/items.ts';
import { decodePage, pageKeys } from '../../store/passage-pages.ts';
import { type EntryRecord, KEYS } from '../../store/records.ts';
import { loadScans } from '../../store/scans.ts';
import { unseal } from '../../store/seal.ts';
import type { Store } from '../../store/store.ts';
import { buildVolume } from '../../store/volumes.ts';
import { squash } from '../../text/fold.ts';
import { labelsOf } from '../labels.ts';
import { changedSettings } from '../settings.ts';
import type { PackApi, PackRequest, PackSink } from './api.ts';

const EMBEDDINGS_AT_ONCE = 256;
/** A passage's text, index and embedding in bytes, near enough for a progress bar. */
const PASSAGE_BYTES = 3000;

/** Holds no lock and writes nothing until the end, so that a library on a full disk can still be saved elsewhere. */
export async function exportPack(
  store: Store,
  { show, passphrase }: PackRequest,
  sink: PackSink,
): ReturnType<PackApi['exportPack']> {
  const { entries, mixed } = chosen(store.holdings, show);
  if (entries.length === 0) {
    const why = mixed.length > 0 ? ' This show’s files all list other shows too.' : '';
    return { ok: false, cause: 'empty', message: `There are no files to put in a pack.${why}` };
  }
  const passages = ({ content }: EntryRecord): number => store.holdings.find(content ?? '')?.record.passages ?? 0;
  const expected = entries.reduce((sum, entry) => sum + entry.size + passages(entry) * PASSAGE_BYTES, 0);
  const left: EntryRecord[] = [];
  try {
    let written = 0;
    for await (const bytes of writePack(items(store, entries, show, left), passphrase)) {
      await sink.write(bytes, Math.min((written += bytes.length) / expected, 1));
    }
    await sink.close();
  } catch (error) {
    return { ok: false, cause: 'unsaved', message: `The pack was not saved. ${(error as Error).message}` };
  }
  // A file that was removed meanwhile is not lost.
  const lost = left.filter(({ id }) => store.holdings.catalogue.get(id)).map(({ path }) => path);
  if (show === undefined) await store.commit(() => ({ user: { lastBackup: Date.now() } }));
  return { ok: true, value: { files: entries.length - left.length, lost, mixed } };
}

/** An original cannot be cut, so a list whose rows name several shows stays out of the pack of one. */
function chosen(holdings: Holdings, show: string | undefined): { entries: EntryRecord[]; mixed: string[] } {
  if (show === undefined) return { entries: holdings.catalogue.all(), mixed: [] };
  const entries: EntryRecord[] = [];
  const mixed: string[] = [];
  for (const { id, editions = [] } of holdings.volumes.flatMap(({ part }) => part.segment.documents)) {
    const record = holdings.find(id)?.record;
    const isOfShow = record && holdings.facts(record).show === show;
    const ofRows = new Set(editions.flatMap((edition) => (edition.show ? squash(edition.show) : [])));
    const own = holdings.catalogue.searchable(id);
    if (ofRows.size > 1 && (isOfShow || ofRows.has(squash(show)))) mixed.push(...own.map(({ path }) => path));
    else if (isOfShow) entries.push(...own);
  }
  return { entries, mixed };
}

/** Entries whose original cannot be packed are added to `left`. */
async function* items(
  store: Store,
  entries: EntryRecord[],
  show: string | undefined,
  left: EntryRecord[],
): AsyncGenerator<Item> {
  const { holdings, database } = store;
  const byContent = new Map<string, EntryRecord[]>();
  for (const entry of entries) {
    if (entry.content) byContent.set(entry.content, [...(byContent.get(entry.content) ?? []), entry]);
  }
  const keysOf = (contents: Iterable<string>): Set<number> =>
    new Set([...contents].flatMap((id) => [...holdings.textKeys(id)]));
  const listed = keysOf(byContent.keys());
  const { fusionK, rerank, synonyms, formats } = changedSettings(holdings) ?? {};
  yield {
    kind: 'contents',
    steps: STEPS,
    contents: [...byContent.keys()],
    textKeys: Float64Array.from(listed),
    settings: { fusionK, rerank, synonyms, formats },
    labels: show === undefined ? labelsOf(holdings) : labelsAbout(holdings, entries),
    failures: entries.filter(({ content }) => !content),
  };

  const derivations = new Map<string, string | undefined>();
  for (const [content, paths] of byContent) {
    const file = await packedFile(store, content, paths);
    if (file) {
      derivations.set(content, file.passages?.derivation);
      yield file;
    } else left.push(...paths);
  }

  // A document that was derived again meanwhile no longer matches its pages, and is left for the receiver to derive.
  for (const volume of holdings.volumes) {
    const current = new Set(
      volume.documents.filter(({ id, derivation }) => derivations.get(id) === derivation).map(({ id }) => id),
    );
    const { part, documents } = buildVolume([volume], (id) => current.has(id)) ?? {};
    // The vectors are copied, since embedding may go on while they are being written.
    if (part && documents)
      yield { kind: 'volume', part: { ...part, vectors: structuredClone(part.vectors) }, documents };
  }

  for (const keys of batches(
    [...keysOf(derivations.keys())].filter((key) => listed.has(key)),
    { count: EMBEDDINGS_AT_ONCE },
  )) {
    const embeddings = (await loadEmbeddings(database, keys)).flatMap((found, position) =>
      found ? [{ textKey: keys[position], vector: found.vector, tokens: found.tokens }] : [],
    );
    yield { kind: 'embeddings', embeddings };
  }
}

/** A locked file's unlocked copy stays behind. Whatever derived record is damaged is left for the receiver to make again. */
async function packedFile(
  { holdings, database }: Store,
  content: string,
  entries: EntryRecord[],
): Promise<PackedFile | undefined> {
  const record = holdings.find(content)?.record;
  const summary = record && { facts: record.facts, tables: record.tables, textKeys: holdings.textKeys(content) };

  const [original, reading, ocr, stored] = await Promise.all([
    loadOriginal(database, content),
    database.get(KEYS.reading(content)),
    loadScans(database, content),
    database.getMany(record ? pageKeys(record) : []),
  ]);
  if (!original) return undefined;
  const pages = stored.filter((page): page is string => decodePage(page) !== undefined);
  return {
    kind: 'file',
    content,
    entries,
    original,
    corrections: holdings.corrections.get(content),
    summary,
    reading: unseal(reading),
    ocr,
    passages: record && pages.length === stored.length ? { derivation: record.derivation, pages } : undefined,
  };
}

/** Labels quote the passages that answer them, so one show's pack takes only those that can be about no other file. */
function labelsAbout(holdings: Holdings, entries: EntryRecord[]): Labels {
  const names = new Set(namesOf(entries.map(({ path }) => path)).filter(Boolean));
  const packed = new Set(entries.map(({ id }) => id));
  const others = holdings.catalogue.all().filter(({ id }) => !packed.has(id));
  for (const name of namesOf(others.map(({ path }) => path))) names.delete(name);
  const about = labelsOf(holdings).queries.map((query) => ({
    ...query,
    answers: query.answers.filter((answer) => names.has(fileKey(answer))),
  }));
  return { ...NO_LABELS, queries: about.filter(({ answers }) => answers.length > 0) };
}
