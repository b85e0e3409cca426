import { Unreadable, failureOf, loaded } from './failure.ts';
import { identify, type BinaryFormat, type TextFormat } from './identify.ts';
import { LIMITS, checkCount, checkSize } from './limits.ts';
import type { ReadFailure, Reading } from './types.ts';

/** Rises whenever a reader's output for the same bytes changes, so that stored files are read again. */
export const READER_VERSION = 2;

/** A list that was copied from a chat or a wiki with its code fence. */
const FENCED = /^```(?:[ct]sv|jsonl?)\n([^]*\n)```\s*$/;

type Bytes = Uint8Array<ArrayBuffer>;
type BinaryReader = (bytes: Bytes, password?: string) => Reading | Promise<Reading>;

const BINARY_READERS: Record<Exclude<BinaryFormat, 'locked'>, () => Promise<BinaryReader>> = {
  pdf: async () => (await import('./pdf/read-pdf.ts')).readPdf,
  image: async () => (await import('./image.ts')).readImage,
  docx: async () => (await import('./office/docx.ts')).readDocx,
  pptx: async () => (await import('./office/pptx.ts')).readPptx,
  xlsx: async () => (await import('./office/excel.ts')).readXlsx,
  xls: async () => (await import('./office/excel.ts')).readXls,
  ods: async () => (await import('./office/ods.ts')).readOds,
  odf: async () => (await import('./office/odf.ts')).readOdf,
  doc: async () => (await import('./office/doc.ts')).readDoc,
  rtf: async () => (await import('./office/rtf.ts')).readRtf,
  ppt: async () => (await import('./office/ppt.ts')).readPpt,
  mail: async () => (await import('./mail/mail.ts')).readMail,
};

const TEXT_READERS: Record<TextFormat, () => Promise<(text: string) => Reading>> = {
  text: async () => (await import('./text.ts')).readText,
  markdown: async () => (await import('./markdown.ts')).readMarkdown,
  csv: async () => (await import('./csv.ts')).readCsv,
  json: async () => (await import('./json.ts')).readJson,
  html: async () => (await import('./html.ts')).readHtml,
};

const loadDecoder = () => import('./decode.ts');
const modules = new Map<() => Promise<unknown>, unknown>();

/** Importing a module that is already loaded still takes a worker as long as reading a small file does. */
async function once<T>(load: () => Promise<T>): Promise<T> {
  if (!modules.has(load)) modules.set(load, await loaded(load()));
  return modules.get(load) as T;
}

/**
 * Reads any file: one that gives nothing comes back with the reason. It throws only when a WebAssembly engine has
 * crashed, since every later file would then look damaged, and the worker must be replaced.
 */
export async function readFile(
  name: string,
  bytes: Bytes,
  options: { password?: string } = {},
): Promise<{ reading: Reading } | { failure: ReadFailure }> {
  try {
    if (bytes.length === 0) throw new Unreadable('empty', 'This file is empty.');
    checkSize(bytes.length, LIMITS.fileBytes);
    const reading = await readAs(name, bytes, options.password);
    checkCount(
      reading.blocks.reduce((sum, block) => sum + (block.kind === 'table' ? block.rows.length : 0), 0),
      'rows',
    );
    if (reading.blocks.length > 0 || reading.scannedPages.length > 0) return { reading };
    throw new Unreadable(
      'empty',
      reading.gaps[0]?.reason ?? 'This file holds no text. If it holds scans, add it as a PDF.',
    );
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return { failure: failureOf(error) };
  }
}

async function readAs(name: string, bytes: Bytes, password?: string): Promise<Reading> {
  const format = await identify(name, bytes);
  if (format === 'locked') return readAs(name, (await loaded(import('./office/unlock.ts'))).unlock(bytes, password));
  if (!isText(format)) return (await once(BINARY_READERS[format]))(bytes, password);
  checkSize(bytes.length, LIMITS.textBytes);
  const [{ decode }, read] = await Promise.all([once(loadDecoder), once(TEXT_READERS[format])]);
  return read(decode(bytes).replace(FENCED, '$1'));
}

function isText(format: string): format is TextFormat {
  return format in TEXT_READERS;
}
