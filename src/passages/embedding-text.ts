import { hash32 } from '../text/hash.ts';
import type { Passage, Row } from './types.ts';

/** Addresses, file names and record keys: they cost the model many tokens and mean nothing to it. */
const MACHINE_TEXT = /^(?:(?:https?:\/\/|www\.)\S*|\S+@\S+|(?=\S*\d)\S{15,})$/i;

function rowText({ table: { headings, roles }, cells }: Row): string {
  const labelled = (column: number): string => `${headings[column] ?? ''} ${cells[column]}`.trim();
  const { company, stand, show, year } = roles;
  // In a list of companies the words say enough; in any other table a value means little without its heading.
  const isList = company !== undefined && stand !== undefined;
  const others = cells.flatMap((cell, column) => {
    if (!cell || MACHINE_TEXT.test(cell) || [company, stand, show, year].includes(column)) return [];
    return !isList ? [labelled(column)] : /\p{L}{3}/u.test(cell) ? [cell] : [];
  });
  const lead = [
    company !== undefined && cells[company],
    stand !== undefined && cells[stand] && `stand ${cells[stand]}`,
  ];
  return [...lead.filter(Boolean), ...others].join('. ') || cells.join(' ');
}

/** What the model is given for a passage. */
export function embeddingText({ heading, text, row }: Passage): string {
  return row ? rowText(row) : heading ? `${heading}\n${text}` : text;
}

/** A 53-bit name for a text, under which its embedding is kept. */
export const textKey = (text: string): number => hash32(text) * 2 ** 21 + (hash32(text, 0x9e3779b9) >>> 11);
