import { checkCount } from './limits.ts';
import type { Block, Place, Reading, TableBlock } from './types.ts';

export type Rows = TableBlock['rows'];

// eslint-disable-next-line no-control-regex -- Office leaves control characters in text as field and cell marks.
const SPACING = /[\u0000-\u0020\u00a0]{2,}|[\u0000-\u001f\u00a0]/g;

const PAGE_NUMBER = /^(page|seite|página|pagina|of|von|de|di|sur|[-–/ ]|\d{1,3}\b)*$/i;
const LONGEST_HEADING = 180;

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

/** Moves blocks to a place. Outside the main flow there are no headings: they would head the text that follows. */
export function placed(blocks: Block[], place: Place): Block[] {
  return blocks.map((block) =>
    block.kind === 'heading' && place.part
      ? { kind: 'paragraph', text: block.text, place: { ...block.place, ...place } }
      : { ...block, place: { ...block.place, ...place } },
  );
}

/** A header or footer is stored for each section, sheet or slide, and is searchable once. Page numbers are not text. */
export function withoutRepeatedMargins(blocks: Block[]): Block[] {
  const seen = new Set<string>();
  return blocks.filter((block) => {
    if (block.place.part !== 'header' && block.place.part !== 'footer') return true;
    const text = textOf([block]);
    return !PAGE_NUMBER.test(text) && !seen.has(text) && seen.add(text);
  });
}

/** Contracts often put whole clauses in a heading style, for the sake of its numbering. */
export function styledParagraph(text: string, level: number | undefined): Block[] {
  const clause = text.length > LONGEST_HEADING || (text.length > LONGEST_HEADING / 3 && /[.;:]\s*$/.test(text));
  return level && !clause ? heading(text, level) : paragraph(text);
}
