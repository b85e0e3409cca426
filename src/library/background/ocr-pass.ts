import { put } from '../../store/database.ts';
import { type DocumentRecord, KEYS, type OcrRecord } from '../../store/records.ts';
import { loadScans } from '../../store/scans.ts';
import { seal, unseal } from '../../store/seal.ts';
import type { Store } from '../../store/store.ts';
import { pace } from '../pace.ts';
import { type PageReader, pageReader } from '../reading/page-reader.ts';
import { attemptsMade, MAX_ATTEMPTS, noteAttempt } from './attempts.ts';
import { inLanes } from './lanes.ts';
import type { Pass } from './pass.ts';
import type { Rebuilder } from './rebuilder.ts';

/** Each lane holds an OCR engine and a page at print resolution. */
const MAX_LANES = 4;
/** A long scan becomes searchable after this many pages, and again each time that the count doubles. */
const FIRST_PAGES = 8;
const FAILED = 'Text recognition failed on this scanned page.';

/** Recognises the scanned pages that have no stored result, and has their documents derived again. */
export async function recogniseScans(pass: Pass, rebuilder: Rebuilder, startReader: () => Worker): Promise<void> {
  const { store, notices } = pass;
  const documents = store.holdings
    .documents()
    .filter((record) => record.awaitingOcr.length > 0 && !rebuilder.hasGivenUpOn(record));
  const pages = documents.flatMap((record) => record.awaitingOcr.map((page) => ({ record, page })));
  const lanes = Array.from({ length: Math.min(rebuilder.readers.size, MAX_LANES) }, () =>
    pageReader(store, startReader),
  );
  const finished = new Map<DocumentRecord, number>();
  const secondsLeft = pace();
  let done = 0;
  const report = (): void =>
    pass.report({ step: 'ocr', done, total: pages.length, secondsLeft: secondsLeft(done, pages.length - done) });

  try {
    if (pages.length > 0) report();
    await inLanes(lanes.length, pages.values(), async ({ record, page }, lane) => {
      if (pass.shouldYield()) return false;
      if (store.holdings.find(record.id) && !(await ensureRecognised(pass, lanes[lane], record.id, page))) return false;
      const count = (finished.get(record) ?? 0) + 1;
      finished.set(record, count);
      done++;
      report();
      const isDue = count === record.awaitingOcr.length || (count >= FIRST_PAGES && Number.isInteger(Math.log2(count)));
      return !isDue || notices.check(await rebuilder.rebuild([record.id]));
    });
  } finally {
    for (const lane of lanes) lane.end();
  }
}

/** Gives false if the result could not be saved. */
async function ensureRecognised(
  { store, notices }: Pass,
  reader: PageReader,
  id: string,
  page: number,
): Promise<boolean> {
  if (unseal(await store.database.get(KEYS.ocr(id, page)))) return true;
  const step = `ocr-${page}`;
  const [attempts] = await attemptsMade(store, [id], step);
  if (!notices.check(await noteAttempt(store, [id], step))) return false;
  const outcome = attempts < MAX_ATTEMPTS ? await reader.on(id, (remote) => remote.recognise(page)) : undefined;
  const result: OcrRecord = outcome?.ok ? outcome.value : { page, blocks: [], words: [], failed: FAILED };
  return notices.check(
    await store.write(
      (holdings) =>
        holdings.find(id) && { puts: [put(KEYS.ocr(id, page), seal(result))], deletes: [KEYS.attempts(id, step)] },
    ),
  );
}

/** The keys of the pages on which OCR failed. Without their records, they are tried again. */
export async function failedScans(store: Store, id: string): Promise<string[]> {
  return (await loadScans(store.database, id)).flatMap(({ page, failed }) => (failed ? [KEYS.ocr(id, page)] : []));
}
