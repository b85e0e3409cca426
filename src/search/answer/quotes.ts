import type { PassageSet } from '../../index/shelf.ts';
import type { Highlighter } from '../hits/highlight.ts';
import { lineOf } from '../../passages/tables.ts';
import { snippetOf } from '../hits/snippet.ts';
import { loadAll, type Located, locateAll } from '../hits/sources.ts';
import type { Corpus, Marked, Quote } from '../types.ts';

const MOST_QUOTES = 6;

/** The first passage of each document, from the sets in order. */
export function firstOfEach(corpus: Corpus, sets: PassageSet[]): Located[] {
  const firsts = new Map<string, Located>();
  for (const located of sets.flatMap((set) => locateAll(corpus, set))) {
    if (!firsts.has(located.ref.document)) firsts.set(located.ref.document, located);
  }
  return [...firsts.values()];
}

/** One quotation from each of the first few documents. */
export async function quote(
  corpus: Corpus,
  located: Located[],
  highlight: Highlighter,
  cut: (marked: Marked) => Marked = snippetOf,
): Promise<Quote[]> {
  const loaded = await loadAll(corpus, located.slice(0, MOST_QUOTES));
  return loaded.map(({ passage, source }) => {
    const body = passage.row ? lineOf(passage.row.cells) : passage.text;
    const text =
      passage.heading && highlight(body).every(({ kind }) => kind !== 'identifier')
        ? `${passage.heading} ·\n${body}`
        : body;
    return { source, snippet: cut({ text, marks: highlight(text) }) };
  });
}
