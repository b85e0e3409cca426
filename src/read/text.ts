import { heading, paragraph, reading } from './blocks.ts';
import { layoutOf, readCsv, REGULAR } from './csv.ts';
import type { Block, Reading } from './types.ts';

const SHORT_TITLE = 80;
const LONG_TITLE = 300;
/** Editors and mail programs wrap between these widths. A shorter or longer line ended where its writer chose. */
const WRAPPED = { from: 45, to: 130 };
const ITEM = /^([-*•–]\s|\(?[a-z0-9]{1,3}\)\s|\d{1,3}(\.\d{1,3})*\.?\s+\p{Lu}|\p{Lu}[\p{L} ]{1,20}:\s)/u;
const UNDERLINE = /^([-=_*~])\1{2,}$/;

/** Reads a .txt file, which is prose unless it is a list that a spreadsheet saved. */
export function readText(text: string): Reading {
  if (isDelimited(text)) return readCsv(text);
  const groups = lineGroups(text);
  const [first = [], ...rest] = groups;
  if (first.length === 1 && isTitle(first[0], rest))
    return reading([...heading(first[0], 1), ...rest.flatMap(blocksOf)]);
  return reading(groups.flatMap(blocksOf));
}

/** Plain text as paragraphs, with wrapped lines joined again. */
export function prose(text: string): Block[] {
  return lineGroups(text).flatMap(blocksOf);
}

/** Whether text with no telling extension is a table. Sentences hold commas, and a tab follows a clause number. */
function isDelimited(text: string): boolean {
  const layout = layoutOf(text);
  if (!layout || layout.agreement < REGULAR) return false;
  const lines = text.split('\n', 200).filter((line) => line.trim());
  const sentences = lines.filter((line) => /[.!?:;,。]\s*$/.test(line) || /^\s/.test(line));
  const spacedAsProse = /[,;]/.test(layout.delimiter) && lines[0].includes(`${layout.delimiter} `);
  return lines.length > 1 && !spacedAsProse && (layout.columns > 2 || sentences.length < lines.length / 2);
}

function lineGroups(text: string): string[][] {
  const groups: string[][] = [[]];
  for (const line of text.split(/\r\n?|[\n\f]/)) {
    if (line.trim()) groups[groups.length - 1].push(line.trim());
    else if (groups[groups.length - 1].length > 0) groups.push([]);
  }
  return groups.filter((lines) => lines.length > 0);
}

/** A title is short and unpunctuated, or else one line that is clearly shorter than the paragraphs below it. */
function isTitle(line: string, rest: string[][]): boolean {
  if (rest.length === 0 || line.length > LONG_TITLE || /[,;]$/.test(line) || ITEM.exec(line)?.[0].match(/^\P{L}/u)) {
    return false;
  }
  if (line.length <= SHORT_TITLE && !/[.!。]$/.test(line)) return true;
  const sentences = line.split(/\p{Ll}{3}[.!]\s+\p{Lu}|。./u).length;
  const lengths = rest.map((lines) => lines.join(' ').length).sort((a, b) => a - b);
  return sentences === 1 && lengths[Math.floor(lengths.length / 2)] >= 2 * line.length;
}

function blocksOf(lines: string[]): Block[] {
  if (lines.length > 1 && UNDERLINE.test(lines[1]) && lines[0].length <= SHORT_TITLE) {
    return [...heading(lines[0], lines[1].startsWith('=') ? 1 : 2), ...paragraphsOf(lines.slice(2))];
  }
  return paragraphsOf(lines);
}

function paragraphsOf(lines: string[]): Block[] {
  const paragraphs: string[] = [];
  let previous = '';
  for (const line of lines.filter((line) => !UNDERLINE.test(line))) {
    const wrapped = previous.length >= WRAPPED.from && previous.length <= WRAPPED.to;
    if (wrapped && !ITEM.test(line)) paragraphs[paragraphs.length - 1] += ` ${line}`;
    else paragraphs.push(line);
    previous = line;
  }
  return paragraphs.flatMap((text) => paragraph(text));
}
