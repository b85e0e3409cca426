import { batches } from './batches.ts';
import { claimed } from './claims.ts';
import type { Database, Writes } from './database.ts';
import type { Holdings } from './holdings.ts';
import { KEYS, type TrashRecord } from './records.ts';
import type { Saved, Store } from './store.ts';

const DELETES_AT_ONCE = 500;

/** Deletes what the trash lists, unless an entry or a passage uses it or an Undo still claims it. */
export function sweep(store: Store): Promise<Saved> {
  const { database } = store;
  return store.commit(async (holdings) => {
    const trash = [...(await database.under(KEYS.trash('')))];
    if (trash.length === 0) return undefined;
    const claims = await claimed(store.tabs);
    const due = trash.filter(([id]) => !claims.has(KEYS.trash(id)));
    const kept = listed(trash.filter(([id]) => claims.has(KEYS.trash(id))));
    const { contents, textKeys } = listed(due);

    const embeddings = [...holdings.unused(textKeys)].filter((key) => !kept.textKeys.has(key)).map(KEYS.embedding);
    for (const deletes of batches(embeddings, { count: DELETES_AT_ONCE })) await database.write({ deletes });
    const unclaimed = [...contents].filter((content) => !kept.contents.has(content));
    for (const some of batches(unclaimed, { count: DELETES_AT_ONCE })) {
      await database.write(await leftovers(database, holdings, some));
    }
    return due.length > 0 ? { deletes: due.map(([id]) => KEYS.trash(id)) } : undefined;
  });
}

function listed(trash: [string, TrashRecord][]): { contents: Set<string>; textKeys: Set<number> } {
  return {
    contents: new Set(trash.flatMap(([, { contents }]) => contents)),
    textKeys: new Set(trash.flatMap(([, { textKeys }]) => [...textKeys])),
  };
}

/** All of a content that no entry holds; of any other, the passages of its earlier derivations. */
async function leftovers(database: Database, holdings: Holdings, contents: string[]): Promise<Writes> {
  const isHeld = (content: string): boolean => holdings.catalogue.holding(content).length > 0;
  const gone = contents.filter((content) => !isHeld(content));
  const superseded = await Promise.all(
    contents.filter(isHeld).map(async (content) => {
      const prefix = KEYS.derivations(content);
      const derivations = new Set((await database.names(prefix)).map((name) => name.split('/')[0]));
      derivations.delete(holdings.find(content)?.record.derivation ?? '');
      return [...derivations].map((derivation) => `${prefix}${derivation}/`);
    }),
  );
  for (const content of gone) holdings.corrections.delete(content);
  return { deletePrefixes: [...gone.map(KEYS.file), ...superseded.flat()], deletes: gone.map(KEYS.corrections) };
}
