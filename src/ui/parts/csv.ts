import Papa from 'papaparse';

/** Papa's own pattern misses a formula that runs over several lines. */
const FORMULA = /^[=+\-@\t\r]/;

/** A spreadsheet opens it with the right accents, and shows a cell such as `=1+1` as text. */
export function toCsv(rows: (string | number | undefined)[][]): Blob {
  return new Blob([Papa.BYTE_ORDER_MARK, Papa.unparse(rows, { escapeFormulae: FORMULA })], { type: 'text/csv' });
}
