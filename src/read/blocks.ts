import { checkCount } from './limits.ts';
import type { Block, Place, Reading, TableBlock } from './types.ts';

export type Rows = TableBlock['rows'];

// eslint-disable-next-line no-control-regex -- Office leaves control characters in text as field and cell marks.
const SPACING = /[\u0000-\u0020]{2,}|[\u0000-\u001f]/g;

/** Text on one line, with single spaces. Tabs and line breaks are left free to separate cells and paragraphs. */
export function tidy(text: string): string {
  return text.replace(SPACING, ' ').trim();
}

/** No block when there is no text, so that callers can spread the result. The same holds for the next two. */
export function paragraph(text: string, place: Place = {}): Block[] {
  const line = tidy(text);
  return line ? [{ kind: 'paragraph', text: line, place }] : [];
}

export function heading(text: string, level: number, place: Place = {}): Block[] {
  const line = tidy(text);
  return line ? [{ kind: 'heading', level, text: line, place }] : [];
}

/** Leaves out empty rows and the empty columns on the right, and makes all rows equally wide. */
export function table(rows: Rows, place: Place = {}, headings?: string[]): Block[] {
  const filled: Rows = [];
  let width = headings?.length ?? 0;
  for (const row of rows) {
    const cells = row.cells.map(tidy);
    const used = cells.findLastIndex(Boolean) + 1;
    if (used > 0) filled.push({ ...row, cells });
    width = Math.max(width, used);
  }
  checkCount(filled.length, 'rows');
  checkCount(filled.length * width, 'cells');
  for (const { cells } of filled) {
    while (cells.length < width) cells.push('');
    cells.length = width;
  }
  return filled.length > 0 ? [{ kind: 'table', rows: filled, ...(headings && { headings }), place }] : [];
}

/** All the words of some blocks, for a cell or a note that holds them. */
export function textOf(blocks: Block[]): string {
  return blocks
    .flatMap((block) => (block.kind === 'table' ? block.rows.flatMap((row) => row.cells) : block.text))
    .join(' ');
}

export function reading(blocks: Block[], gaps: Reading['gaps'] = []): Reading {
  return { blocks, scannedPages: [], gaps };
}
