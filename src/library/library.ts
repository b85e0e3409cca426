import { previewFormat } from '../search/preview-format.ts';
import { search } from '../search/search.ts';
import type { LibraryApi, Outcome } from './api.ts';
import { correctColumns, correctFacts } from './corrections.ts';
import { listEntries } from './entries.ts';
import { createEvaluation } from './evaluation.ts';
import { folders } from './folders.ts';
import { addFiles, retry } from './import/add.ts';
import { exportPack } from './pack/export.ts';
import { pageReader } from './reading/page-reader.ts';
import { removeEntries } from './removal.ts';
import { changeSettings } from './settings.ts';
import { verify } from './verify.ts';
import { viewing } from './viewing.ts';
import type { Workings } from './workings.ts';

/** The calls that the page makes, each handed to the part that does the job. */
export function libraryApi(workings: Workings): LibraryApi {
  const { store, queue, notices, background, corpus, opened } = workings;
  const drawer = pageReader(store, workings.platform.startReader);

  /** For changes that leave documents to be derived again: the call ends when they are searchable. */
  async function andRebuild<T>(change: Promise<Outcome<T>>): Promise<Outcome<T>> {
    const outcome = await change;
    if (outcome.ok) await background.upkeep.run();
    return outcome;
  }

  return {
    watch: (listener) => workings.feed.watch(listener),
    dismiss: (notice) => notices.dismiss(notice),

    add(files) {
      workings.drops++;
      return workings.importing((report) => addFiles(workings, files, report));
    },
    setPaused: (paused) => workings.setPaused(paused),
    async cancel() {
      await opened;
      queue.stop();
      workings.setPaused(false);
    },
    entries: () => listEntries(store.holdings, queue),
    remove(entries) {
      const ids = new Set(entries);
      queue.withdraw(({ entry }) => ids.has(entry.id));
      return removeEntries(store, notices, [...ids]);
    },
    undo: (token, keepBoth) => andRebuild(notices.undo(token, keepBoth)),
    retry: (entry, password) => workings.importing(() => retry(workings, entry, password)),
    correctFacts: (documents, facts) => correctFacts(store, documents, facts),
    correctColumns: (document, table, roles) => andRebuild(correctColumns(store, document, table, roles)),
    async eraseEverything() {
      await opened;
      queue.stop();
      queue.withdraw(() => true);
      drawer.end();
      const erased = await store.delete(() => ({ deletePrefixes: [''] }));
      if (erased.ok) for (const { id } of notices.list) notices.dismiss(id);
      return erased;
    },
    verify: () => andRebuild(opened.then(() => verify(store, workings.rebuilder))),

    search: (request) => opened.then(() => search(corpus(), request)),
    settings: workings.settings,
    changeSettings: (change) => changeSettings(store, change),
    previewFormat: (pattern) => previewFormat(corpus(), pattern),

    exportPack: (request, sink) => opened.then(() => exportPack(store, request, sink)),
    unlockPack: (passphrase) => workings.packs.unlock(passphrase),
    skipPack: () => workings.packs.skip(),

    ...folders(store),
    ...viewing(store, corpus, drawer),
    ...createEvaluation(store, corpus),
  };
}
