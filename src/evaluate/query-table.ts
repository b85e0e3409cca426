import { Unreadable } from '../read/failure.ts';
import type { TableBlock } from '../read/types.ts';
import { squash } from '../text/fold.ts';
import { mergeQueries } from './labels.ts';
import { QUERY_KINDS, type LabelledQuery } from './types.ts';

/** Each column's headings, without case, spaces or marks. The first is the one that an export writes. */
const HEADINGS = {
  query: ['query', 'queries', 'question', 'questions', 'search'],
  kind: ['kind', 'type', 'category'],
  file: ['file', 'filename', 'path', 'document', 'expectedfile'],
  text: ['text', 'passage', 'answer', 'quote', 'expectedtext'],
  grade: ['grade', 'score', 'relevance'],
};
type Column = keyof typeof HEADINGS;
type Row = TableBlock['rows'][number];

/** The apostrophe with which an export keeps a spreadsheet from running a cell as a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@])/;

/** One row for each right answer, under a header. */
export function queriesAsRows(queries: LabelledQuery[]): (string | number)[][] {
  const rows = queries.flatMap(({ query, kind = '', answers }) =>
    answers.map(({ file, text, grade }) => [query, kind, file, text, grade]),
  );
  return [Object.keys(HEADINGS), ...rows];
}

/** Reads what `queriesAsRows` writes, and what people make of it. One bad row refuses the whole table, by number. */
export function queriesFromRows(rows: Row[]): LabelledQuery[] {
  const start = rows.findIndex(isHeader);
  if (start < 0) {
    throw new Unreadable(
      'damaged',
      'No header row was found. It needs a “query” column, and a “file” or “text” column.',
    );
  }
  const header = rows[start].cells;
  const doubled = Object.entries(HEADINGS).find(
    ([, names]) => header.filter((cell) => names.includes(squash(cell))).length > 1,
  );
  if (doubled)
    throw new Unreadable('damaged', `Two columns could be the “${doubled[0]}” column. Rename or remove one.`);

  const labelled = rows.slice(start + 1).filter((row) => !isHeader(row));
  return mergeQueries(
    [],
    labelled.flatMap((row) => readRow(row, header)),
  );
}

const columnOf = (cells: string[], column: Column): number =>
  cells.findIndex((cell) => HEADINGS[column].includes(squash(cell)));

function isHeader({ cells }: Row): boolean {
  return columnOf(cells, 'query') >= 0 && (columnOf(cells, 'file') >= 0 || columnOf(cells, 'text') >= 0);
}

function readRow({ cells, number }: Row, header: string[]): LabelledQuery[] {
  const cell = (column: Column): string => (cells[columnOf(header, column)] ?? '').trim().replace(FORMULA_GUARD, '');
  const refuse = (why: string): Unreadable => new Unreadable('damaged', `Row ${number} ${why}`);
  const [query, file, text] = [cell('query'), cell('file'), cell('text')];

  if (cells.slice(header.findLastIndex(Boolean) + 1).some(Boolean)) {
    throw refuse('has more cells than the header. Put quotation marks round any cell that holds the separator.');
  }
  if (!query) throw refuse('has no query.');
  if (!file && !text) throw refuse(`gives no file and no text for “${query}”.`);
  const kind = QUERY_KINDS.find((each) => each === squash(cell('kind')));
  if (cell('kind') && !kind) throw refuse(`has the kind “${cell('kind')}”. Use ${QUERY_KINDS.join(', ')} or nothing.`);
  const grade = readGrade(cell('grade') || '1');
  if (grade === undefined) throw refuse(`has the grade “${cell('grade')}”. Use a whole number from 0 to 99.`);
  return grade > 0 ? [{ query, kind, answers: [{ file, text, grade }] }] : [];
}

/** A spreadsheet may show 2 as 2.0 or 2,00. Zero, or less, means judged and found wrong. */
export function readGrade(printed: string): number | undefined {
  return /^[+-]?\d{1,2}(?:[.,]0{1,2})?$/.test(printed) ? parseInt(printed) : undefined;
}
