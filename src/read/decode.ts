import { chardet } from 'jschardet';
import { Unreadable } from './failure.ts';
import { LIMITS } from './limits.ts';

/** What Windows, Excel and the web save text as. Rarer ones would only take wrong guesses: Big5 takes ESPAÑA. */
const ENCODINGS = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030', 'shift_jis', 'euc-kr'],
  ...[1252, 1250, 1251, 1253, 1256].map((page) => `windows-${page}`),
];

/** The one place where bytes of an unstated encoding become text. Its lines end in \n. */
export function decode(bytes: Uint8Array): string {
  // jschardet also looks for the signatures of other formats, and takes a list that starts with BMW for a bitmap.
  const evidence = /^[a-z]{2}/i.test(String.fromCharCode(bytes[0], bytes[1])) ? bytes.subarray(2) : bytes;
  const { encoding } = chardet.detect(evidence, { includeEncodings: ENCODINGS, maxBytes: LIMITS.textBytes });
  if (!encoding) throw new Unreadable('damaged', 'This file does not hold text, whatever its name says.');
  // jschardet spells names as Python does, and leaves UTF-16's byte order to the mark.
  const label = encoding === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : encoding.replace(/-SIG|-(?=[lb]e)/, '');
  // Unless it is streaming, Node 20 decodes Windows-1252 as Latin-1 and loses the euro sign.
  return new TextDecoder(label).decode(bytes, { stream: true }).replace(/\r\n?/g, '\n');
}
