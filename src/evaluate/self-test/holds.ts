/** Whether a hit is right. This reads the passage's own text and not its terms, so that the analyser never marks its own work. */
import type { Passage } from '../../passages/types.ts';
import { companyKeys, listedKeys } from '../../text/company.ts';
import { fold } from '../../text/fold.ts';
import { wordsOf } from '../scan.ts';
import { cellOf, type Case, type CasePool } from './cases.ts';
import { runsOf } from './spellings.ts';

/** Whether the text prints these letters and digits, whole, with any separators: 4-C-12 is 4C12, but 14C12 and 4C12A are not. */
export function prints(text: string, sought: string): boolean {
  const runs = runsOf(fold(sought));
  const pattern = runs
    .map((run, at) => (at === 0 ? '' : `[^\\p{L}\\p{N}]{${/\d/.test(run) && /\d/.test(runs[at - 1]) ? 1 : 0},3}`) + run)
    .join('');
  return runs.length > 0 && new RegExp(`(?<![a-z\\d])${pattern}(?![a-z\\d])`, 'u').test(fold(text));
}

/** A row must hold a stand or a company in the column for it, since 744 may also be a fee. A file's name counts as its text. */
export function holds(drawn: Case, passage: Passage, paths: string[], pool: CasePool): boolean {
  const { kind, printed, prime } = drawn;
  const cell = kind === 'reference' || !prime ? undefined : cellOf(passage, kind);
  const text = cell ?? [...paths, wordsOf(passage)].join('\n');
  if (kind !== 'company') {
    // A cell such as M12-14 holds a stand that it does not print.
    return prints(text, printed) || (passage.row?.stands.some((stand) => stand.printed === printed) ?? false);
  }

  if (!prime && prints(text, printed)) return true;
  const keys = companyKeys(printed);
  if (cell !== undefined) return listedKeys(cell).some((key) => keys.includes(key));
  return companyKeys(text).some((words) =>
    keys.some((key) =>
      prints(
        pool.longerCompanies(key).reduce((rest, other) => rest.replaceAll(other, '|'), words),
        key,
      ),
    ),
  );
}
