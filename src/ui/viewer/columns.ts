/** In characters. */
const WIDTH = { least: 4, most: 30, padding: 4 };

/** A CSS grid template that fits most of the given cells, after a column for the row's number. */
export function columnTemplate(headings: string[], rows: string[][]): string {
  const widths = Array.from({ length: Math.max(headings.length, ...rows.map((row) => row.length)) }, (_, column) => {
    const lengths = rows.map((row) => row[column]?.length ?? 0).sort((a, b) => a - b);
    const usual = Math.max(lengths[Math.floor(0.9 * lengths.length)] ?? 0, Math.min(headings[column]?.length ?? 0, 18));
    return `${Math.min(Math.max(usual, WIDTH.least), WIDTH.most) + WIDTH.padding}ch`;
  });
  return `var(--number-width) ${widths.join(' ')}`;
}

/** A, B ... Z, AA, as a spreadsheet names its columns. */
export function columnLetter(column: number): string {
  return (column >= 26 ? columnLetter(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));
}
