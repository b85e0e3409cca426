import Papa from 'papaparse';
import { reading, table, type Rows } from './blocks.ts';
import { withoutEntities } from './entities.ts';
import { checkCount } from './limits.ts';
import type { Reading } from './types.ts';

/** In order of preference: the earlier a mark stands here, the less often it occurs inside a cell. */
const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_CHARACTERS = 100_000;
/** Excel's note of the delimiter. Excel does not show it, so it takes no row number. */
const SEP_LINE = /^"?sep=(.)"?[,;\t]*\n/i;
/** How exports stop Excel from turning 00123 into 123. */
const TEXT_FORMULA = /^="([^"]*)"$/;

/** The share of rows with one number of columns that makes a text one table. */
export const REGULAR = 0.75;

interface Layout {
  delimiter: string;
  columns: number;
  /** The share of rows that have that many columns. */
  agreement: number;
}

/** Reads CSV, TSV and the like. Every cell stays a string, and rows are numbered as a spreadsheet shows them. */
export function readCsv(text: string): Reading {
  const declared = SEP_LINE.exec(text);
  const body = text.slice(declared?.[0].length);
  const layout = layoutOf(body, declared ? [declared[1]] : DELIMITERS);
  const rows: Rows = [];
  let number = 0;
  eachRow(body, declared?.[1] ?? layout?.delimiter ?? '\t', (typed) => {
    number++;
    // A spreadsheet may save a million empty rows.
    if (!typed.some(Boolean)) return;
    const cells = typed.map((cell) => withoutEntities(cell.replace(TEXT_FORMULA, '$1')));
    checkCount(rows.push({ cells, number }), 'rows');
  });
  return reading(table(rows), layout && overlongRows(rows, layout));
}

/** In `Orrery, Inc.,4C12` a comma that was typed without quotation marks moves the stand out of its column. */
function overlongRows(rows: Rows, { delimiter, columns, agreement }: Layout): Reading['gaps'] {
  const start = rows.findIndex(({ cells }) => cells.length >= columns);
  if (start < 0 || agreement < REGULAR) return [];
  const width = rows[start].cells.length;
  const [first, ...others] = rows.slice(start).filter(({ cells }) => cells.findLastIndex(Boolean) >= width);
  if (!first) return [];
  const which = others.length > 0 ? `Row ${first.number} and ${others.length} more have` : `Row ${first.number} has`;
  const mark = delimiter === '\t' ? 'a tab' : `“${delimiter}”`;
  return [
    { reason: `${which} more cells than there are columns. Put quotation marks round a cell that holds ${mark}.` },
  ];
}

/**
 * The delimiter that cuts the most rows into one number of columns, if any cuts half of them. Papa's own guess looks at
 * ten rows, and a title above the header or a decimal comma misleads it.
 */
export function layoutOf(text: string, delimiters = DELIMITERS): Layout | undefined {
  const sample = withoutEntities(text.slice(0, SAMPLE_CHARACTERS));
  const layouts = delimiters.map((delimiter) => {
    const counts = new Map<number, number>();
    let [rows, cut] = [0, 0];
    eachRow(sample, delimiter, ({ length, 0: first }) => {
      if (length > 1 || first.trim()) rows++;
      if (length === 1) return;
      cut++;
      counts.set(length, (counts.get(length) ?? 0) + 1);
    });
    const [columns, agreeing] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [1, 0];
    return { delimiter, columns, agreement: agreeing / rows, cut: cut / rows };
  });
  return layouts.filter(({ cut }) => cut >= 0.5).sort((a, b) => b.agreement + b.cut - a.agreement - a.cut)[0];
}

function eachRow(text: string, delimiter: string, take: (cells: string[]) => void): void {
  Papa.parse<string[]>(escapeStrayQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    step: ({ data }) => take(data),
  });
}

/** A cell such as `"Best" Foods` opens a quotation that never closes properly, which would swallow the rows below it. */
function escapeStrayQuotes(text: string, delimiter: string): string {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const cell = new RegExp(`(^|[\\n${mark}]) *(?:("[^"]*(?:""[^"]*)*") *(?=[\\n${mark}]|$)|("[^\\n${mark}]*))`, 'g');
  return text.replace(
    cell,
    (_, before: string, quoted: string | undefined, stray: string) =>
      before + (quoted ?? `"${stray.replaceAll('"', '""')}"`),
  );
}
