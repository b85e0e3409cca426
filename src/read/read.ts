import { failureOf } from './failure.ts';
import type { ReadFailure, Reading } from './types.ts';

/** Rises whenever a reader's output for the same bytes changes, so that stored files are read again. */
export const READER_VERSION = 1;

export async function readFile(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
  options: { password?: string } = {},
): Promise<{ reading: Reading } | { failure: ReadFailure }> {
  try {
    if (/\.pdf$/i.test(name))
      return { reading: await (await import('./pdf/read-pdf.ts')).readPdf(bytes, options.password) };
    const text = (await import('./decode.ts')).decode(bytes).replace(/\r\n?/g, '\n');
    if (/\.[ct]sv$/i.test(name)) return { reading: (await import('./csv.ts')).readCsv(text) };
    if (/\.md$/i.test(name)) return { reading: (await import('./markdown.ts')).readMarkdown(text) };
    return { reading: (await import('./text.ts')).readText(text) };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}
