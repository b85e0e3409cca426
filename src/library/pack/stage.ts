import { originalRecord } from '../../store/originals.ts';
import { batches } from '../../store/batches.ts';
import { contentHash } from '../../store/content-hash.ts';
import { type Key, put, type Put } from '../../store/database.ts';
import { embeddingRecord, loadEmbeddings } from '../../store/embeddings.ts';
import type { Holdings } from '../../store/holdings.ts';
import { lostOriginals } from '../../store/lost-originals.ts';
import { type Contents, type Item, type PackedFile, STEPS } from '../../store/pack/items.ts';
import { Refusal } from '../../store/pack/refusal.ts';
import { KEYS, type TrashRecord } from '../../store/records.ts';
import { seal } from '../../store/seal.ts';
import type { StorageFailure } from '../../store/storage-failure.ts';
import type { Store } from '../../store/store.ts';
import { type Indexed, withoutVectors } from '../../store/volumes.ts';

/** What is kept in memory of a pack whose bulk is in the store, unseen, under a claim. */
export interface Staged {
  contents: Contents;
  files: Pick<PackedFile, 'content' | 'entries' | 'corrections' | 'summary'>[];
  volumes: Indexed[];
  /** The documents whose passages were written. */
  paged: Set<string>;
}

/** A write that the store refused, or that came after everything was erased. */
export class Stopped extends Error {
  constructor(readonly outcome: StorageFailure) {
    super(outcome.message);
  }
}

export const ERASED: StorageFailure = {
  ok: false,
  cause: 'storage',
  message: 'The library was erased while the pack was being opened.',
};

/** Few enough that a search never waits long between transactions. */
const WRITE = { count: 512, weight: 8_000_000 };

/** Writes a pack's records as they come. `trash` lists them first, so the sweep removes all that is never published. */
export async function stage(
  store: Store,
  contents: Contents,
  items: AsyncIterable<Item>,
  trash: Key<TrashRecord>,
): Promise<Staged> {
  const { database, holdings } = store;
  const staged: Staged = { contents, files: [], volumes: [], paged: new Set() };
  const { model, ...steps } = contents.steps;
  const sameIndex =
    steps.reader === STEPS.reader && steps.passages === STEPS.passages && steps.segment === STEPS.segment;
  const [listed, listedKeys] = [new Set(contents.contents), new Set(contents.textKeys)];
  let waiting: Put[] = [];
  let weight = 0;

  async function flush(): Promise<void> {
    for (const puts of batches(waiting, { count: WRITE.count })) {
      let erased = false;
      const saved = await store.write(async () => {
        erased = (await database.names(trash)).length === 0;
        return erased ? undefined : { puts };
      });
      if (erased) throw new Stopped(ERASED);
      if (!saved.ok) throw new Stopped(saved);
    }
    [waiting, weight] = [[], 0];
  }

  const begun = await store.write(() => ({
    puts: [put(trash, { contents: contents.contents, textKeys: contents.textKeys })],
  }));
  if (!begun.ok) throw new Stopped(begun);

  for await (const item of items) {
    if (item.kind === 'file') {
      const { content, entries, corrections, summary, original } = item;
      if (!listed.has(content) || (await contentHash(original)) !== content) throw new Refusal('altered');
      const passages = sameIndex && !holdings.find(content) ? item.passages : undefined;
      if (passages) staged.paged.add(content);
      staged.files.push({ content, entries, corrections, summary });
      for (const record of fileRecords(holdings, { ...item, passages })) waiting.push(record);
      weight += original.length + (item.reading?.json.length ?? 0);
    } else if (item.kind === 'volume' && sameIndex) {
      staged.volumes.push({
        part: model === STEPS.model ? item.part : withoutVectors(item.part.segment),
        documents: item.documents,
      });
    } else if (item.kind === 'embeddings' && model === STEPS.model) {
      const wanted = item.embeddings.filter(({ textKey }) => listedKeys.has(textKey));
      const own = await loadEmbeddings(
        database,
        wanted.map(({ textKey }) => textKey),
      );
      for (const { textKey, ...embedding } of wanted.filter((_, position) => !own[position])) {
        waiting.push(embeddingRecord(textKey, embedding));
      }
    }
    if (waiting.length >= WRITE.count || weight >= WRITE.weight) await flush();
  }
  await flush();
  return staged;
}

/** Nothing in use is overwritten, except an original that is known to be damaged. */
function fileRecords(holdings: Holdings, { content, original, reading, ocr, passages }: PackedFile): Put[] {
  const copy = originalRecord(content, original);
  if (holdings.find(content)) return lostOriginals(holdings).includes(content) ? [copy] : [];
  return [
    copy,
    ...(reading?.readerVersion === STEPS.reader ? [put(KEYS.reading(content), seal(reading))] : []),
    ...ocr.map((page) => put(KEYS.ocr(content, page.page), seal(page))),
    ...(passages?.pages.map((text, page) =>
      put(KEYS.passages({ id: content, derivation: passages.derivation }, page), text),
    ) ?? []),
  ];
}
