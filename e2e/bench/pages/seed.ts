import { type PassageEmbedding, TOKEN_BYTES } from '../../../src/embed/types.ts';
import { mergeParts } from '../../../src/index/part.ts';
import { setVector } from '../../../src/index/vectors.ts';
import { derive, storing } from '../../../src/library/reading/derive.ts';
import { embeddingText } from '../../../src/passages/embedding-text.ts';
import { batches } from '../../../src/store/batches.ts';
import { contentHash } from '../../../src/store/content-hash.ts';
import { openDatabase, put } from '../../../src/store/database.ts';
import { embeddingRecord } from '../../../src/store/embeddings.ts';
import { decodePage } from '../../../src/store/passage-pages.ts';
import { type EntryRecord, KEYS } from '../../../src/store/records.ts';
import { Store } from '../../../src/store/store.ts';
import { archiveOf, type Material, vectorAt } from '../material.ts';

/** About the size at which an import's merging leaves the parts of a large index. */
const PART_PASSAGES = 5760;
const TOKENS_PER_WORD = 1.3;

export async function openStore(): Promise<Store> {
  const tabs = { locks: navigator.locks, channel: new BroadcastChannel('standfinder') };
  const store = new Store(openDatabase('standfinder'), tabs, (parts, dropped) =>
    Promise.resolve(mergeParts(parts, (id) => !dropped.has(id))),
  );
  await store.catchUp();
  return store;
}

/** Real token signs, repeated to the length that this text would have. */
function embeddingAt(material: Material, position: number, text: string): PassageEmbedding {
  const source = material.pool[position % material.pool.length].signs;
  const words = new Uint16Array(text.split(/\s+/).length * TOKENS_PER_WORD).map((_, token) => token / TOKENS_PER_WORD);
  const signs = new Uint8Array(words.length * TOKEN_BYTES);
  for (let at = 0; at < signs.length; at++) signs[at] = source[at % source.length];
  return { vector: vectorAt(material, position), tokens: { signs, words } };
}

/** Fills the app's own store as an import would, but without running the model. Gives the number of passages. */
export async function seedApp(material: Material, size: number): Promise<number> {
  const store = await openStore();
  let [position, files] = [0, 0];
  const limit = { count: Infinity, weight: PART_PASSAGES };
  for (const documents of batches(archiveOf(material, size), limit, ({ texts }) => texts.length)) {
    const change = { ...storing([]), entries: [] as EntryRecord[] };
    for (const { name: path, content } of documents) {
      const bytes = new TextEncoder().encode(content);
      const id = await contentHash(bytes);
      const derived = await derive({ id, path, columns: {}, source: { bytes }, ocr: [] });
      if ('failure' in derived) throw new Error(derived.failure.message);
      const { indexed, staged } = storing([derived]);
      for (const [ordinal, passage] of derived.pages.flatMap((page) => decodePage(page) ?? []).entries()) {
        const embedding = embeddingAt(material, position++, embeddingText(passage));
        setVector(indexed[0].part.vectors, ordinal, embedding.vector);
        staged.push(embeddingRecord(derived.segment.textKeys[ordinal], embedding));
      }
      change.indexed.push(...indexed);
      change.staged.push(put(KEYS.original(id), bytes), ...staged);
      const entry = String(files++).padStart(12, '0');
      change.entries.push({ id: entry, path, size: bytes.length, addedAt: Date.now(), content: id });
    }
    const saved = await store.commit(() => change);
    if (!saved.ok) throw new Error(saved.message);
  }
  return position;
}
