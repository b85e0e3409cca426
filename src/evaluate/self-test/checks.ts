import type { Passage } from '../../passages/types.ts';
import { search } from '../../search/search.ts';
import type { Corpus, SearchResults } from '../../search/types.ts';
import { wordsOf } from '../scan.ts';
import { LISTS, type Failure, type List } from '../types.ts';
import type { Case } from './cases.ts';
import { tokenised } from './tokenised.ts';

export type IsRight = (passage: Passage, paths: string[]) => boolean;

interface Checked {
  passed: List[];
  /** Whether the model was there to be tested. */
  meaning: boolean;
  failure?: Failure;
}

const SHOWN_CHARACTERS = 200;

/** Searches, and sees which lists lead with a right passage. */
export async function checkFirst(corpus: Corpus, query: string, isRight: IsRight, drawn?: Case): Promise<Checked> {
  const results = await search(corpus, { query });
  const meaning = results.meaning !== 'off';
  const passed: List[] = [];
  const failed: List[] = [];
  for (const list of LISTS.filter((each) => meaning || each !== 'vector')) {
    const first = await firstOf(corpus, results, list);
    (first && isRight(first.passage, first.paths) ? passed : failed).push(list);
  }
  if (failed.length === 0) return { passed, meaning };
  const expected = drawn && { ...tokenised(drawn.excerpt), file: drawn.path };
  return {
    passed,
    meaning,
    failure: { query: tokenised(query), failed, expected, got: await shown(corpus, results, failed[0]) },
  };
}

/** Undefined when the search says plainly that the files do not hold the code. */
export async function checkAbsent(corpus: Corpus, query: string): Promise<Failure | undefined> {
  const results = await search(corpus, { query, keywordOnly: true });
  if (results.answer?.kind === 'none') return undefined;
  return { query: tokenised(query), failed: 'absent', got: await shown(corpus, results, 'best') };
}

async function firstOf(
  corpus: Corpus,
  results: SearchResults,
  list: List,
): Promise<{ passage: Passage; paths: string[] } | undefined> {
  const source = results[list].at(0)?.source;
  const [passage] = source ? await corpus.loadPassages([source]) : [];
  return source && passage && { passage, paths: source.paths };
}

async function shown(corpus: Corpus, results: SearchResults, list: List): Promise<Failure['got']> {
  const first = await firstOf(corpus, results, list);
  return first && { ...tokenised(wordsOf(first.passage).slice(0, SHOWN_CHARACTERS)), file: first.paths[0] };
}
