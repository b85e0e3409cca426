import { isLitter } from '../../read/litter.ts';
import { loadOriginal } from '../../store/originals.ts';
import { KEYS } from '../../store/records.ts';
import type { IncomingFile, Outcome } from '../api.ts';
import { failedScans } from '../background/ocr-pass.ts';
import { isPack } from '../pack/api.ts';
import type { Report } from '../pack/packs.ts';
import { announce } from './announce.ts';
import { Drop } from './drop.ts';
import type { Workings } from '../workings.ts';

export async function addFiles(workings: Workings, files: IncomingFile[], report: Report): Promise<void> {
  if (workings.problem)
    return void workings.notices.post({ tone: 'error', message: `Nothing was added. ${workings.problem}` });
  const wanted = files.filter(({ path }) => !isLitter(path));
  const packs = wanted.filter(({ path }) => isPack(path));
  // Packs first: the other files may be in them, ready to search.
  for (const pack of packs) await workings.packs.add(pack, report);
  if (packs.length > 0 && packs.length === wanted.length) return;
  const drop = new Drop(
    workings.store,
    wanted.filter(({ path }) => !isPack(path)),
  );
  await workings.queue.import(drop);
  announce(drop, workings.notices);
}

/** Reads a failed file again. For a searchable one, it is the pages on which OCR failed that are tried again. */
export async function retry(workings: Workings, id: string, password?: string): Promise<Outcome> {
  const { store, queue, notices, rebuilder } = workings;
  const entry = store.holdings.catalogue.get(id);
  const content = entry?.content;
  if (content) {
    const deletePrefixes = [KEYS.attempts(content, '')];
    const saved = await store.write(async () => ({ deletePrefixes, deletes: await failedScans(store, content) }));
    if (!saved.ok) return saved;
    if (!entry.failure) return rebuilder.rebuild([content]);
  }

  const unsaved = [...queue.unsaved.values()].find(({ arrival }) => arrival.entry.id === id)?.arrival;
  const bytes = content && (await loadOriginal(store.database, content));
  const path = (entry ?? unsaved?.entry)?.path;
  const file = unsaved && 'file' in unsaved.source ? unsaved.source.file : bytes && new Blob([bytes]);
  if (!path || !file)
    return { ok: false, cause: 'absent', message: 'There is no copy of this file here. Add it again.' };

  const drop = new Drop(store, [{ id, path, file, password }]);
  await queue.import(drop);
  if (drop.lastFailure && drop.paths.size === 1) {
    drop.restorer.release();
    return { ok: false, cause: drop.lastFailure.cause, message: drop.lastFailure.message };
  }
  announce(drop, notices);
  return { ok: true, value: undefined };
}
