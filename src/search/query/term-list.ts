import { analyse } from '../../text/analyse.ts';
import { codeKey } from '../../text/code-key.ts';
import { FIELD } from '../../text/terms.ts';
import type { MarkKind } from '../types.ts';

export interface QueryTerm {
  weight: number;
  mark: MarkKind;
  /** It stands for a word of the question's topic, not for something that the question names or filters by. */
  topical: boolean;
}

/** What a term counts for beside a word that was typed: another word in its place, a part of a code, a filter's word. */
export const WEIGHT = { standIn: 0.7, extra: 0.5, filter: 0.1 };

/** A query's terms. One that is added twice keeps its greater weight. */
export class TermList {
  readonly terms = new Map<string, QueryTerm>();

  add(term: string, weight: number, mark: MarkKind, topical = false): void {
    if (term && weight > (this.terms.get(term)?.weight ?? -1)) this.terms.set(term, { weight, mark, topical });
  }

  /** Stop words count only where there is nothing else, or in capitals: "IT", "WHO". */
  addText(text: string, weight: number, topical = false): void {
    const tokens = analyse(text).filter(({ kind }) => kind !== 'field');
    const hasContent = tokens.some(({ kind }) => kind !== 'stop');
    for (const { term, kind, extra, start, end } of tokens) {
      const isAcronym = /^\p{Lu}{2,}$/u.test(text.slice(start, end)) && /\p{Ll}/u.test(text);
      if (kind === 'stop' && hasContent && !isAcronym) continue;
      const mark = kind === 'code' ? 'identifier' : kind === 'part' ? 'partial' : 'word';
      this.add(term, extra && kind !== 'word' ? weight * WEIGHT.extra : weight, mark, topical);
      if (extra || (kind !== 'code' && kind !== 'number')) continue;
      this.add(FIELD.part + codeKey(term), weight * WEIGHT.extra, 'partial', topical);
    }
  }
}
