import type { LaidRow } from './tables.ts';

const LABEL =
  /^(?:(?:grand |sub[- ]?|hall \w+ )?totals?|total (?:g[eé]n[eé]ral|exhibitors|booths|stands)|sous-total|(?:gesamt|zwischen)?summe|(?:ins)?gesamt(?:ergebnis)?|totale(?: complessivo)?|(?:eind)?totaal|razem|toplam|[合总總][计計])(?::.*)?$/i;
/** A company is called that too. */
const MAY_BE_NAME = /^total$/i;
/** How many rows back a sum is followed, so that a list with no names is not read in quadratic time. */
const LONGEST_SUM = 2000;

const quantity = (cell = ''): number => (/^\d+(?:[,. ]\d{3})*$/.test(cell) ? Number(cell.replace(/\D/g, '')) : 0);

/** Whether a row totals the rows above it. A total that is dragged across a sheet sums or counts its stand numbers too. */
export function isTotal(cells: string[], above: LaidRow[], company: number, stand: number): boolean {
  const label = cells.find(Boolean) ?? '';
  const isLabelled = LABEL.test(label);
  if (isLabelled && !(MAY_BE_NAME.test(label) && /\d/.test(cells[stand] ?? ''))) return true;
  const value = quantity(cells[stand]);
  if (!value || (!isLabelled && cells[company])) return false;
  if (isLabelled && value === above.length) return true;
  let [sum, at] = [0, above.length];
  while (sum < value && at > Math.max(0, above.length - LONGEST_SUM)) sum += quantity(above[--at].cells[stand]);
  // With no label, stand 3 after stands 1 and 2 is no total: it takes the whole column, of three rows or more.
  return sum === value && (isLabelled ? above.length - at > 1 : at === 0 && above.length > 2);
}
