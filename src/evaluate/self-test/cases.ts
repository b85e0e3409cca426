import type { Passage } from '../../passages/types.ts';
import type { DocumentInfo } from '../../search/types.ts';
import { companyKeys } from '../../text/company.ts';
import { squash } from '../../text/fold.ts';
import { formatOf } from '../../text/formats.ts';
import { hash32 } from '../../text/hash.ts';
import { FIELD } from '../../text/terms.ts';
import type { Token } from '../../text/types.ts';
import { wordsOf } from '../scan.ts';
import { codeLike } from './code-like.ts';

export type DrawnKind = 'stand' | 'company' | 'reference';

/** How many cases of each kind to test. */
export type Quota = Record<DrawnKind, number>;
export const SAMPLED: Quota = { stand: 20, company: 20, reference: 10 };
export const EVERY_CASE: Quota = { stand: Infinity, company: Infinity, reference: Infinity };

/** Something that the library prints, and that a search must therefore find. */
export interface Case {
  kind: DrawnKind;
  printed: string;
  /** It comes from a column of its kind or, for a reference, from a contract. Such cases are sampled first. */
  prime: boolean;
  path: string;
  /** The words around it. */
  excerpt: string;
}

const EXCERPT_REACH = 60;
/** "B10 to B14" is not a stand: those within it are. */
const RANGE = /\d\S* \p{Ll}+ \S*\d/u;

/** Gathers each distinct stand, company and reference of a library. */
export class CasePool {
  private readonly cases: Record<DrawnKind, Map<string, Case>> = {
    stand: new Map(),
    company: new Map(),
    reference: new Map(),
  };

  /** `tokens` are those of the passage's words. */
  add(passage: Passage, tokens: Token[], { paths, facts }: DocumentInfo): void {
    const words = wordsOf(passage);
    const offer = (kind: DrawnKind, printed: string, prime: boolean): void => {
      const key = kind === 'company' ? companyKeys(printed)[0] : squash(printed);
      const known = this.cases[kind].get(key);
      if (!key || (known && (known.prime || !prime))) return;
      this.cases[kind].set(key, { kind, printed, prime, path: paths[0], excerpt: excerptOf(words, printed) });
    };

    for (const { printed } of passage.row?.stands ?? []) if (!RANGE.test(printed)) offer('stand', printed, true);
    const company = cellOf(passage, 'company');
    if (company) offer('company', company, true);
    for (const { term, start, end } of tokens) {
      const printed = words.slice(start, end);
      if (term.startsWith(FIELD.mention)) offer('stand', printed, false);
      // In a row, a name that ends in a legal form is mostly a piece of its company's: "Industrie GmbH".
      else if (term.startsWith(FIELD.named) && !company) offer('company', printed, false);
    }
    // From the raw text, so that these are still tested when the analyser fails to see them. "NY 10118" is no reference.
    for (const { printed } of codeLike(words)) {
      const kind = printed.includes(' ') ? undefined : formatOf(printed)?.kind;
      if (kind) offer(kind, printed, kind === 'reference' && facts.type === 'contract');
    }
  }

  /** The keys of the companies whose names go on where this one ends, as "acme holdings" for "acme". */
  longerCompanies(key: string): string[] {
    return [...this.cases.company.keys()].filter((other) => other.startsWith(`${key} `));
  }

  /** Drawn by hash: as good as at random, yet the same from run to run, so that scores can be compared over time. */
  draw(quota: Quota): Case[] {
    return (['stand', 'company', 'reference'] as const).flatMap((kind) =>
      [...this.cases[kind]]
        .map(([key, drawn]) => ({ drawn, lot: hash32(key) }))
        .sort((a, b) => Number(b.drawn.prime) - Number(a.drawn.prime) || a.lot - b.lot)
        .slice(0, quota[kind])
        .map(({ drawn }) => drawn),
    );
  }
}

/** Undefined unless the passage is a row of a table with such a column. */
export function cellOf({ row }: Passage, role: 'company' | 'stand'): string | undefined {
  const column = row?.table.roles[role];
  return column === undefined ? undefined : (row?.cells[column] ?? '');
}

/** Ends at spaces, so that the analyser is shown no half of a word. */
function excerptOf(words: string, printed: string): string {
  const at = Math.max(words.indexOf(printed), 0);
  const end = words.indexOf(' ', at + printed.length + EXCERPT_REACH);
  return words.slice(words.lastIndexOf(' ', at - EXCERPT_REACH) + 1, end < 0 ? undefined : end);
}
