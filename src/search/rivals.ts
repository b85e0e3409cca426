import type { PassageIndex } from '../index/passage-index.ts';
import { phraseOf } from '../text/analyse.ts';
import { companyKeys } from '../text/company.ts';
import { FIELD } from '../text/terms.ts';

const LONGEST_NAME = 4;
/** A word that the library uses this many times more than it lists that company is an ordinary word. */
const ORDINARY = 10;

/** Whether a text names a listed company other than the customer, in full or by the start of its name. */
export function namesAnother(index: PassageIndex, text: string, customer: string[]): boolean {
  const words = text.replace(/['’]s\b/g, '').match(/[\p{L}\p{N}&][\p{L}\p{N}&.'’-]*/gu) ?? [];
  const isAnother = (name: string, key: string): boolean => {
    if (customer.some((own) => `${own} `.startsWith(`${key} `))) return false;
    const longer = /^\p{Lu}/u.test(name) ? [...index.terms(`${FIELD.company}${key} `).values()] : [];
    // A word that starts many names, as "Gold" does, singles out nobody.
    const rows = index.count(FIELD.company + key) + (longer.length === 1 ? longer[0] : 0);
    return rows > 0 && index.count(phraseOf(name)) <= ORDINARY * rows;
  };
  return words.some((_, start) =>
    Array.from({ length: LONGEST_NAME }, (__, i) => words.slice(start, start + i + 1).join(' ')).some((name) =>
      companyKeys(name).some((key) => isAnother(name, key)),
    ),
  );
}
