import { Unreadable } from '../read/failure.ts';
import { mergeQueries } from './labels.ts';
import { readGrade } from './query-table.ts';
import type { LabelledQuery } from './types.ts';

/** The lines that are not blank, each with its number. */
const linesOf = (text: string): [string, number][] =>
  text.split('\n').flatMap((line, position): [string, number][] => (line.trim() ? [[line.trim(), position + 1]] : []));

/**
 * Reads BEIR's layout: `queries.jsonl`, and a qrels file of query id, corpus id and score. A corpus id names the library's
 * file of that name, whatever its extension. Queries that the qrels do not judge belong to another split.
 */
export function queriesFromBeir(queriesJsonl: string, qrels: string): LabelledQuery[] {
  const texts = new Map(linesOf(queriesJsonl).map(([line, number]) => readQuery(line, number)));
  const judged = linesOf(qrels).flatMap(([line, number], position) => {
    const cells = line.split('\t').map((cell) => cell.trim());
    const [id, file, score = ''] = cells;
    const grade = readGrade(score);
    if (position === 0 && cells.length === 3 && grade === undefined) return [];
    if (cells.length !== 3 || !file || grade === undefined) {
      throw new Unreadable(
        'damaged',
        `Line ${number} of the qrels is not a query id, a corpus id and a score, with tabs between.`,
      );
    }
    const query = texts.get(id);
    if (!query)
      throw new Unreadable('damaged', `Line ${number} of the qrels names query ${id}, which the queries file lacks.`);
    return grade > 0 ? { query, answers: [{ file, text: '', grade }] } : [];
  });
  return mergeQueries([], judged);
}

function readQuery(line: string, number: number): [id: string, text: string] {
  try {
    const { _id: id, text } = JSON.parse(line) as { _id: string | number; text: string };
    return [id.toString(), text.trim()];
  } catch {
    throw new Unreadable('damaged', `Line ${number} of the queries file is not JSON with an “_id” and a “text”.`);
  }
}
