import type { Corpus, Hit } from '../search/types.ts';
import { answeredBy, fileKey, namesOf } from './labels.ts';
import { DEPTH, type Judged } from './metrics.ts';
import { scanPassages } from './scan.ts';
import type { LabelledQuery, RightAnswer, Run } from './types.ts';

/**
 * Where a list puts each right answer. A hit is credited with one answer, and an answer with one hit.
 * When every answer is a whole file, files are ranked, each by its best passage, as public collections are scored.
 */
export async function judge(corpus: Corpus, hits: Hit[], answers: RightAnswer[]): Promise<Judged[]> {
  const byFile = answers.every(({ text }) => !text);
  const isFirstOfFile = ({ source }: Hit, place: number): boolean =>
    hits.findIndex((hit) => hit.source.document === source.document) === place;
  const top = (byFile ? hits.filter(isFirstOfFile) : hits).slice(0, DEPTH);
  const passages = await corpus.loadPassages(top.map(({ source }) => source));

  const ranks = new Map<RightAnswer, number>();
  // The narrowest answer first, lest "any passage of this file" use up the one passage that another answer needs.
  const inOrder = answers.toSorted((a, b) => b.grade - a.grade || b.text.length - a.text.length);
  for (const [place, passage] of passages.entries()) {
    const isAnswer = passage && answeredBy(passage, top[place].source.paths);
    const found = inOrder.find((answer) => !ranks.has(answer) && isAnswer?.(answer));
    if (found) ranks.set(found, place + 1);
  }
  return answers.map((answer) => ({ grade: answer.grade, rank: ranks.get(answer) }));
}

/** The answers that no passage of the library is: a mistyped label, or a removed file, is not the search's miss. */
export async function* missingAnswers(corpus: Corpus, queries: LabelledQuery[]): Run<Set<RightAnswer>> {
  const missing = new Set(queries.flatMap(({ answers }) => answers));
  const byFile = new Map<string, RightAnswer[]>();
  for (const answer of missing) byFile.set(fileKey(answer), [...(byFile.get(fileKey(answer)) ?? []), answer]);
  const sought = (paths: string[]): RightAnswer[] =>
    namesOf(paths).flatMap((name) => byFile.get(name)?.filter((answer) => missing.has(answer)) ?? []);

  yield* scanPassages(
    corpus,
    (passage, { paths }) => {
      const answers = sought(paths);
      if (answers.length > 0) for (const answer of answers.filter(answeredBy(passage, paths))) missing.delete(answer);
    },
    ({ paths }) => sought(paths).length > 0,
  );
  return missing;
}
