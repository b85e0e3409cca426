import type { Passage } from '../passages/types.ts';
import { fold } from '../text/fold.ts';
import { wordsOf } from './scan.ts';
import type { LabelledQuery, Labels, RightAnswer } from './types.ts';

export const NO_LABELS: Labels = { queries: [], ownCases: '' };

const tidy = (text: string): string => fold(text).replace(/\s+/g, ' ').trim();
const tidyPath = (path: string): string => path.normalize().toLowerCase().replaceAll('\\', '/');

/** Two queries are one when they differ only in case and spacing. Accents count: their effect may be what is tested. */
const queryKey = (query: string): string => query.normalize().toLowerCase().replace(/\s+/g, ' ').trim();

/** The answer's `file` as `namesOf` would give it. */
export const fileKey = ({ file }: RightAnswer): string => tidyPath(file);

/** Every way in which a label may name a file: each end of each path, with and without its extension. */
export function namesOf(paths: string[]): string[] {
  const ends = paths.flatMap((path) =>
    tidyPath(path)
      .split('/')
      .map((_, start, steps) => steps.slice(start).join('/')),
  );
  return [...new Set(['', ...ends, ...ends.map((end) => end.replace(/\.\w+$/, ''))])];
}

/** A test of whether this passage is a given answer. */
export function answeredBy(passage: Passage, paths: string[]): (answer: RightAnswer) => boolean {
  const names = namesOf(paths);
  const words = tidy(wordsOf(passage));
  return (answer) => names.includes(fileKey(answer)) && words.includes(tidy(answer.text));
}

/** Every query and answer of both, once each. Where they differ on a kind or a grade, the earlier one stands. */
export function mergeQueries(mine: LabelledQuery[], theirs: LabelledQuery[]): LabelledQuery[] {
  const merged = new Map<string, Omit<LabelledQuery, 'answers'> & { answers: Map<string, RightAnswer> }>();
  for (const { query, kind, answers } of [...mine, ...theirs]) {
    const known = merged.get(queryKey(query)) ?? { query, answers: new Map<string, RightAnswer>() };
    merged.set(queryKey(query), known);
    known.kind ??= kind;
    for (const answer of answers) {
      const key = `${fileKey(answer)}\n${tidy(answer.text)}`;
      if (!known.answers.has(key)) known.answers.set(key, answer);
    }
  }
  return [...merged.values()].map(({ answers, ...rest }) => ({ ...rest, answers: [...answers.values()] }));
}

export function isMarked(queries: LabelledQuery[], query: string, passage: Passage, paths: string[]): boolean {
  const labelled = queries.find((each) => queryKey(each.query) === queryKey(query));
  return labelled?.answers.some(answeredBy(passage, paths)) ?? false;
}

/** Long enough to tell a passage from its neighbours, and short enough to survive its being cut elsewhere. */
const QUOTED_CHARACTERS = 200;

export function mark(queries: LabelledQuery[], query: string, passage: Passage, paths: string[]): LabelledQuery[] {
  const text = [...passage.text.replace(/\s+/g, ' ').trim()].slice(0, QUOTED_CHARACTERS).join('').trim();
  return mergeQueries(queries, [{ query: query.trim(), answers: [{ file: paths[0], text, grade: 1 }] }]);
}

/** A query that is left with no answer goes too. */
export function unmark(queries: LabelledQuery[], query: string, passage: Passage, paths: string[]): LabelledQuery[] {
  const isAnswer = answeredBy(passage, paths);
  return queries.flatMap((each) => {
    if (queryKey(each.query) !== queryKey(query)) return each;
    const answers = each.answers.filter((answer) => !isAnswer(answer));
    return answers.length > 0 ? { ...each, answers } : [];
  });
}
