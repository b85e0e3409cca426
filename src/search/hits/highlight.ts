import { analyserFor } from '../../text/analyse.ts';
import { phraseParts } from '../../text/terms.ts';
import { buildQuery, type Query } from '../query/query.ts';
import { readQuestion } from '../question/read-question.ts';
import type { Corpus, Mark, MarkKind } from '../types.ts';

export type Highlighter = (text: string) => Mark[];

/** Where marks overlap, the earlier kind here wins. */
const PRECEDENCE: MarkKind[] = ['identifier', 'partial', 'word', 'synonym', 'meaning'];

/** Puts marks in order. Overlapping marks of one kind join; of two kinds, the weaker gives way. */
export function tidyMarks(marks: Mark[]): Mark[] {
  let kept: Mark[] = [];
  for (const kind of PRECEDENCE) {
    const stronger = kept;
    const joined: Mark[] = [];
    for (const mark of marks.filter((it) => it.kind === kind).sort((a, b) => a.start - b.start)) {
      const last = joined.at(-1);
      if (stronger.some(({ start, end }) => start < mark.end && mark.start < end)) continue;
      if (last && mark.start <= last.end) last.end = Math.max(last.end, mark.end);
      else joined.push({ ...mark });
    }
    kept = [...stronger, ...joined];
  }
  return kept.sort((a, b) => a.start - b.start);
}

/** Marks a query's terms and phrases in any text, through the analyser that indexed them. */
export function markTerms(terms: Query['terms']): Highlighter {
  const phrases = [...terms]
    .map(([term, { mark }]) => ({ parts: phraseParts(term), mark }))
    .filter(({ parts }) => parts.length > 1);
  const read = analyserFor([...terms.keys()]);
  return (text) => {
    if (terms.size === 0) return [];
    const tokens = read(text);
    const marks: Mark[] = [];
    for (const { term, start, end } of tokens) {
      const kind = terms.get(term)?.mark;
      if (kind) marks.push({ start, end, kind });
    }
    const inOrder = phrases.length > 0 ? tokens.filter(({ extra }) => !extra) : [];
    for (const { parts, mark } of phrases) {
      for (let i = 0; i + parts.length <= inOrder.length; i++) {
        if (parts.every((part, j) => inOrder[i + j].term === part))
          marks.push({ start: inOrder[i].start, end: inOrder[i + parts.length - 1].end, kind: mark });
      }
    }
    return tidyMarks(marks);
  };
}

export const highlighter = (corpus: Corpus, query: string): Highlighter =>
  markTerms(buildQuery(corpus, readQuestion(corpus, query)).terms);
