import { Catalogue } from './catalogue.ts';
import type { Database } from './database.ts';
import type { Holdings } from './holdings.ts';
import { KEYS } from './records.ts';
import { buildShelf, loadShelf, refreshShelf, type Shelf } from './shelves.ts';

/** Brings the holdings up to what is stored, in one step, loading only the segments that are new to them. */
export async function load(database: Database, holdings: Holdings): Promise<void> {
  const held = new Map(holdings.shelves.map((shelf) => [shelf.id, shelf]));
  const ids = await database.names(KEYS.segment(''));
  const [entries, corrections, user, ...stored] = await Promise.all([
    database.under(KEYS.entry('')),
    database.under(KEYS.corrections('')),
    database.under(KEYS.user('')),
    ...ids.map((id) => {
      const shelf = held.get(id);
      return shelf ? refreshShelf(database, shelf) : loadShelf(database, id);
    }),
  ]);

  const catalogue = new Catalogue(entries.values());
  const wanted = new Set(catalogue.documents());
  const loaded = stored.map((shelf) => shelf && onlyWanted(shelf, wanted));
  const shelves = loaded.filter((shelf) => shelf !== undefined);
  Object.assign(holdings, { catalogue, corrections, user, obsolete: ids.filter((_, position) => !loaded[position]) });
  holdings.replaceShelves(
    holdings.shelves.filter((shelf) => !shelves.includes(shelf)),
    shelves.filter((shelf) => held.get(shelf.id) !== shelf),
  );
}

/** Entries decide what is searchable: on a full disk, a removal deletes them and leaves the segment for later. */
function onlyWanted(shelf: Shelf, wanted: Set<string>): Shelf | undefined {
  if (shelf.documents.every(({ id }) => wanted.has(id))) return shelf;
  const rest = buildShelf([shelf], (document) => wanted.has(document));
  return rest && { ...rest, id: shelf.id, untidy: true };
}
