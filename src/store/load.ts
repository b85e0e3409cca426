import { Catalogue } from './catalogue.ts';
import type { Database } from './database.ts';
import type { Holdings } from './holdings.ts';
import { KEYS } from './records.ts';
import { buildVolume, loadVolume, refreshVolume, type Volume } from './volumes.ts';

/** Brings the holdings up to what is stored, in one step, loading only the segments that are new to them. */
export async function load(database: Database, holdings: Holdings): Promise<void> {
  const held = new Map(holdings.volumes.map((volume) => [volume.id, volume]));
  const ids = await database.names(KEYS.segment(''));
  const [entries, corrections, user, ...stored] = await Promise.all([
    database.under(KEYS.entry('')),
    database.under(KEYS.corrections('')),
    database.under(KEYS.user('')),
    ...ids.map((id) => {
      const volume = held.get(id);
      return volume ? refreshVolume(database, volume) : loadVolume(database, id);
    }),
  ]);

  const before = holdings.catalogue.documents();
  const catalogue = new Catalogue(entries.values());
  const wanted = new Set(catalogue.documents());
  const loaded = stored.map((volume) => volume && onlyWanted(volume, wanted));
  const volumes = loaded.filter((volume) => volume !== undefined);
  Object.assign(holdings, { catalogue, corrections, user, obsolete: ids.filter((_, position) => !loaded[position]) });
  holdings.touched = new Set([...holdings.touched, ...before, ...wanted]);
  holdings.replaceVolumes(
    holdings.volumes.filter((volume) => !volumes.includes(volume)),
    volumes.filter((volume) => held.get(volume.id) !== volume),
  );
}

/** Entries decide what is searchable: on a full disk, a removal deletes them and leaves the segment for later. */
function onlyWanted(volume: Volume, wanted: Set<string>): Volume | undefined {
  if (volume.documents.every(({ id }) => wanted.has(id))) return volume;
  const rest = buildVolume([volume], (document) => wanted.has(document));
  return rest && { ...rest, id: volume.id, untidy: true };
}
