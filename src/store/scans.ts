import type { Database } from './database.ts';
import { KEYS, type OcrRecord } from './records.ts';
import { unseal } from './seal.ts';

/** What OCR found on a document's pages. Damaged records are left out, so those pages are recognised again. */
export async function loadScans(database: Database, document: string): Promise<OcrRecord[]> {
  return [...(await database.under(KEYS.ocr(document, ''))).values()].flatMap((record) => unseal(record) ?? []);
}
