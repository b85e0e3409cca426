import { derive } from './derive.ts';
import practiceUrl from './practice.pdf?url';

let practice: Promise<ArrayBuffer> | undefined;

/**
 * Reads a made-up prospectus and throws the result away. That loads the PDF engine and has the browser compile the
 * reader and the analyser now, rather than on the cores that the first drop needs.
 */
export async function warmUp(): Promise<void> {
  practice ??= fetch(practiceUrl).then((response) => response.arrayBuffer());
  const source = { bytes: new Uint8Array(await practice) };
  await derive({ id: '', path: 'Glassworld 2024/prospectus.pdf', columns: {}, source, ocr: [] });
}
