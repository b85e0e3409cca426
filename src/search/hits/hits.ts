import { embeddingText } from '../../passages/embedding-text.ts';
import type { Passage } from '../../passages/types.ts';
import { phraseOf } from '../../text/analyse.ts';
import { isStopWord } from '../../text/rules/words.ts';
import { type Highlighter, tidyMarks } from './highlight.ts';
import type { WordMatch } from '../rank/late-interaction.ts';
import type { Query } from '../query/query.ts';
import type { Candidate } from '../rank/retrieve.ts';
import { describeRow } from './row-text.ts';
import { snippetOf } from './snippet.ts';
import { sourceOf } from './sources.ts';
import type { Explanation, Hit, Mark } from '../types.ts';

/** From this similarity on, one word is taken to mean what another does. */
const SAME_MEANING = 0.55;
/** A longer run of characters is a sentence in a script without spaces, not a word. */
const LONGEST_WORD = 30;

type Pairs = Required<Explanation>['rerank']['pairs'];

const wordsOf = (text: string): string[] =>
  (text.match(/\S+/g) ?? []).map((word) => /[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/u.exec(word)?.[0] ?? word);

/** Which word of the passage answered each word of the query. */
export function pairsOf(queryText: string, passage: Passage, matches: WordMatch[]): Pairs {
  const [asked, answered] = [wordsOf(queryText), wordsOf(embeddingText(passage))];
  return matches
    .map((match) => ({
      asked: asked[match.asked] ?? '',
      answered: answered[match.answered] ?? '',
      similarity: match.similarity,
    }))
    .filter((pair) => pair.answered && pair.answered.length <= LONGEST_WORD);
}

/** Adds the words that matched by meaning. A code never does: 4C13 must not light up for 4C12. */
function withMeanings(highlight: Highlighter, pairs: Pairs): Highlighter {
  const isWord = (text: string): boolean => /^\p{L}[\p{L}-]+$/u.test(text) && !isStopWord(text);
  const words = pairs.filter(
    ({ asked, answered, similarity }) =>
      similarity >= SAME_MEANING && isWord(asked) && isWord(answered) && phraseOf(asked) !== phraseOf(answered),
  );
  if (words.length === 0) return highlight;
  const answers = new Set(words.map(({ answered }) => answered));
  return (text) => {
    const found = [...text.matchAll(/\p{L}[\p{L}-]+/gu)].filter(([word]) => answers.has(word));
    return tidyMarks([
      ...highlight(text),
      ...found.map(({ 0: word, index }): Mark => ({ start: index, end: index + word.length, kind: 'meaning' })),
    ]);
  };
}

export function buildHit(
  candidate: Candidate,
  passage: Passage,
  terms: Query['terms'],
  byWords: Highlighter,
  weak: boolean,
): Hit {
  const { ref, ranks, exact, copies, why } = candidate;
  const { heading, text, row } = passage;
  const hasTopic = [...terms.values()].some(({ topical }) => topical);
  const highlight = withMeanings(byWords, weak || !hasTopic ? [] : (why.rerank?.pairs ?? []));
  const title = heading?.replaceAll('\n', ' › ');
  return {
    key: `${ref.document}/${ref.ordinal}`,
    source: sourceOf(candidate, passage),
    ...(title && { heading: { text: title, marks: highlight(title) } }),
    ...(row ? describeRow(row, terms, highlight) : { snippet: snippetOf({ text, marks: highlight(text) }) }),
    ranks,
    exact,
    copies,
    weak,
    hidden: false,
    why,
  };
}
