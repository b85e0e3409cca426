import { hasVector } from '../index/vectors.ts';
import { embeddingText, textKey } from '../passages/embedding-text.ts';
import { batches } from '../store/batches.ts';
import { everything } from '../store/commit.ts';
import { put } from '../store/database.ts';
import { loadEmbeddings } from '../store/embeddings.ts';
import { loadOriginal } from '../store/originals.ts';
import { decodePage, pageKeys } from '../store/passage-pages.ts';
import { type DocumentRecord, KEYS } from '../store/records.ts';
import { unseal } from '../store/seal.ts';
import { loadVolume, type Volume, withoutVectors } from '../store/volumes.ts';
import type { Store } from '../store/store.ts';
import type { Outcome } from './api.ts';
import type { Rebuilder } from './background/rebuilder.ts';

/**
 * Checks every record against its hash, its checksum or the index. Damaged documents are left to the rebuilder,
 * and damaged embeddings to the next pass. `lost` names the files whose original is damaged.
 */
export async function verify(
  store: Store,
  rebuilder: Rebuilder,
): Promise<Outcome<{ repaired: number; lost: string[] }>> {
  const { database, holdings } = store;
  const lostOriginals: string[] = [];
  let repaired = 0;

  async function check(record: DocumentRecord): Promise<void> {
    if (!(await loadOriginal(database, record.id))) {
      lostOriginals.push(record.id);
    } else if (!(await isSound(store, record))) {
      rebuilder.markDamaged(record);
      repaired++;
    }
  }

  // A batch at a time under the lock, so that nothing changes under a check and nothing waits long for one.
  const sizeOf = (id: string): number => holdings.catalogue.holding(id)[0]?.size ?? 0;
  for (const ids of batches(holdings.catalogue.documents(), { count: 64, weight: 4_000_000 }, sizeOf)) {
    const checked = await store.write(async () => {
      await Promise.all(ids.flatMap((id) => holdings.find(id)?.record ?? []).map(check));
      return undefined;
    });
    if (!checked.ok) return checked;
  }

  const saved = await store.commit(async () => {
    const indexed = [];
    for (const volume of holdings.volumes) {
      if (!(await hasItsEmbeddings(store, volume)))
        indexed.push({ ...volume, part: withoutVectors({ ...volume.part.segment }) });
      else if (!(await loadVolume(database, volume.id))) indexed.push(volume);
    }
    repaired += indexed.length;
    return {
      indexed,
      apart: true,
      user: { lostOriginals },
      puts: [put(KEYS.trash(crypto.randomUUID()), await everything(database))],
    };
  });
  const lost = lostOriginals.flatMap((id) => holdings.catalogue.searchable(id).map(({ path }) => path));
  return saved.ok ? { ok: true, value: { repaired, lost } } : saved;
}

async function isSound({ database, holdings }: Store, record: DocumentRecord): Promise<boolean> {
  const textKeys = holdings.textKeys(record.id);

  const [reading, scans, pages] = await Promise.all([
    database.get(KEYS.reading(record.id)),
    database.under(KEYS.ocr(record.id, '')),
    database.getMany(pageKeys(record)),
  ]);
  const passages = pages.flatMap((page) => decodePage(page) ?? []);
  return (
    unseal(reading) !== undefined &&
    [...scans.values()].every(unseal) &&
    passages.length === record.passages &&
    passages.every((passage, ordinal) => textKey(embeddingText(passage)) === textKeys[ordinal])
  );
}

async function hasItsEmbeddings({ database }: Store, { part }: Volume): Promise<boolean> {
  const embedded = new Set(part.segment.textKeys.filter((_, position) => hasVector(part.vectors, position)));
  for (const keys of batches(embedded, { count: 256 })) {
    if ((await loadEmbeddings(database, keys)).includes(undefined)) return false;
  }
  return true;
}
