import { Unreadable, loaded, lockedForGood } from './failure.ts';

export type BinaryFormat =
  'pdf' | 'image' | 'docx' | 'xlsx' | 'pptx' | 'odf' | 'ods' | 'doc' | 'xls' | 'ppt' | 'rtf' | 'mail' | 'locked';
export type TextFormat = 'text' | 'markdown' | 'csv' | 'json' | 'html';

const SIGNATURES: [RegExp, BinaryFormat][] = [
  [/^%PDF-/, 'pdf'],
  [/^(\x89PNG|\xff\xd8\xff)/, 'image'],
  [/^(\xef\xbb\xbf)?\s*\{\\rtf/, 'rtf'],
];
const STREAMS: Record<string, BinaryFormat> = {
  EncryptedPackage: 'locked',
  WordDocument: 'doc',
  Workbook: 'xls',
  Book: 'xls',
  'PowerPoint Document': 'ppt',
  '__properties_version1.0': 'mail',
};
const FOLDERS: Record<string, BinaryFormat> = { word: 'docx', xl: 'xlsx', ppt: 'pptx' };
const EXTENSIONS: [RegExp, TextFormat | 'mail'][] = [
  [/^(txt|text|log)$/, 'text'],
  [/^(md|markdown)$/, 'markdown'],
  [/^(csv|tsv|tab|psv)$/, 'csv'],
  [/^(json|jsonl|ndjson)$/, 'json'],
  [/^(html?|xhtml)$/, 'html'],
  [/^(eml|mht|mhtml)$/, 'mail'],
];
const BINARY_EXTENSION = /^(pdf|png|jpe?g|(doc|dot|xls|xlt|ppt|pps)[xmb]?|od[tsp]|rtf|msg)$/;
/** As far into a file as PDF viewers look for its header. */
const HEAD = 1024;

/** A file's format by its content, since names are often wrong. Only text, which has no signature, goes by its name. */
export async function identify(name: string, bytes: Uint8Array): Promise<BinaryFormat | TextFormat> {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD));
  const extension = /\.([^./]+)$/.exec(name)?.[1].toLowerCase() ?? '';
  const format =
    SIGNATURES.find(([signature]) => signature.test(head))?.[1] ??
    (head.startsWith('PK\x03\x04') ? await packageFormat(bytes) : undefined) ??
    (head.startsWith('\xd0\xcf\x11\xe0') ? await compoundFormat(bytes) : undefined) ??
    EXTENSIONS.find(([pattern]) => pattern.test(extension))?.[1] ??
    disguisedFormat(extension, head);
  if (format) return format;
  if (BINARY_EXTENSION.test(extension)) {
    throw new Unreadable('damaged', `This is not a ${extension.toUpperCase()} file inside, whatever its name says.`);
  }
  if (extension === 'standfinder') throw new Unreadable('unsupported', 'Unzip this pack, then add it by itself.');
  throw unsupported(extension ? `.${extension} files are` : 'A file with no extension is');
}

function unsupported(subject: string): Unreadable {
  return new Unreadable('unsupported', `${subject} not read. Save it as a PDF, Word, Excel or text file and add that.`);
}

async function packageFormat(bytes: Uint8Array): Promise<BinaryFormat> {
  const { openPackage, mainPart } = await loaded(import('./office/package.ts'));
  const file = await openPackage(bytes);
  const office = FOLDERS[(await mainPart(file)).split('/')[0]];
  if (office) return office;
  const kind = /opendocument\.(text|presentation|spreadsheet)/.exec(await file.text('mimetype'))?.[1];
  if (kind && (await file.text('META-INF/manifest.xml')).includes('encryption-data')) throw lockedForGood();
  if (kind) return kind === 'spreadsheet' ? 'ods' : 'odf';
  throw unsupported('This kind of package is');
}

async function compoundFormat(bytes: Uint8Array): Promise<BinaryFormat> {
  const streams = (await loaded(import('./compound.ts'))).openCompound(bytes);
  const found = Object.keys(STREAMS).find((name) => streams.has(name));
  if (!found) throw unsupported('This kind of Office file is');
  return STREAMS[found];
}

/** The "export to Excel" and "export to Word" of many web applications give text under the name that Office opens. */
function disguisedFormat(extension: string, head: string): BinaryFormat | TextFormat | undefined {
  if (extension === 'pdf' && head.includes('%PDF-')) return 'pdf';
  const text = head.replaceAll('\0', '');
  if (/^(xls|xml)$/.test(extension) && /<(\w+:)?Workbook\b/.test(text)) return 'xls';
  if (extension !== 'xls' && extension !== 'doc') return undefined;
  if (/^MIME-Version:/im.test(text)) return 'mail';
  if (/<(!doctype html|html|table|body|div|meta|style)\b/i.test(text)) return 'html';
  return extension === 'xls' && /^([^\n]*\n){0,5}[^\n]*[\t;,][^\n]*\n/.test(text) ? 'csv' : undefined;
}
