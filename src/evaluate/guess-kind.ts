import type { Chip } from '../search/types.ts';
import type { QueryKind } from './types.ts';

const IDENTIFIER_CHIPS: Chip['kind'][] = ['stand', 'hall', 'reference', 'clause'];
/** A word with a digit in it, other than a year. */
const CODE = /(?<!\S)(?!(?:19|20)\d\d\b)\S*\d/u;
const ACRONYM = /(?<!\p{L})\p{Lu}{2,6}s?(?!\p{L})/u;
/** A capital inside the question, or nothing but capitalised words. */
const NAME = /\s\p{Lu}\p{Ll}|^\p{Lu}\S*$/u;

/** What a query mostly asks for, from its look and from how the search read it. */
export function guessKind(query: string, chips: Chip[]): QueryKind {
  if (chips.some(({ kind }) => IDENTIFIER_CHIPS.includes(kind))) return 'identifier';
  if (chips.some(({ kind }) => kind === 'company')) return 'name';
  if (CODE.test(query)) return 'code';
  if (ACRONYM.test(query)) return 'acronym';
  return NAME.test(query) ? 'name' : 'meaning';
}
