import { analyse, analyseWithoutFields } from '../text/analyse.ts';
import { companyKeys, listedKeys } from '../text/company.ts';
import { hallKey, hallOf } from '../text/hall-key.ts';
import { isPlaceholder } from '../text/stand-cell.ts';
import { ANY_STAND, codeTerm, FIELD, spotTerm } from '../text/terms.ts';
import type { Token } from '../text/types.ts';
import { headsTradingNames } from './role-headings.ts';
import type { Passage, Row, Table } from './types.ts';

type Term = Pick<Token, 'term' | 'kind' | 'extra'>;

const field = (term: string): Term => ({ term, kind: 'field', extra: true });

const headingTerms = new WeakMap<Table, Term[][]>();

/** A row is found by the headings of its filled cells, which add nothing to its length. */
function termsOfHeadings({ table, cells }: Row): Term[] {
  let terms = headingTerms.get(table);
  if (!terms) {
    terms = table.headings.map((heading) => analyse(heading).map(({ term, kind }) => ({ term, kind, extra: true })));
    headingTerms.set(table, terms);
  }
  return terms.flatMap((column, i) => (cells[i] ? column : []));
}

const tradingColumns = new WeakMap<Table, number>();

/** The keys of the name that a row's company trades under, where a column gives one. */
function tradingKeys(table: Table, cells: string[]): string[] {
  if (!tradingColumns.has(table)) tradingColumns.set(table, table.headings.findIndex(headsTradingNames));
  const name = cells[tradingColumns.get(table)!];
  return name && table.roles.company !== undefined && !isPlaceholder(name) ? companyKeys(name) : [];
}

function rowFields({ table, cells, stands, lapsed }: Row): Term[] {
  const { roles } = table;
  const company = cells[roles.company ?? -1] ?? '';
  const fields = /\s-\p{L}/u.test(company) ? [FIELD.company, FIELD.dashed] : [FIELD.company];
  const keys = [...listedKeys(company), ...tradingKeys(table, cells)];
  const terms = new Set(keys.flatMap((key) => fields.map((prefix) => prefix + key)));
  if (roles.stand !== undefined) terms.add(ANY_STAND);
  for (const stand of stands) {
    const hall = hallOf(stand);
    terms.add(FIELD.stand + stand.key).add(spotTerm(hall, stand.key));
    if (hall) terms.add(FIELD.hall + hall);
    if (!/^\d+$/.test(stand.key)) terms.add(codeTerm(stand.key));
  }
  const hall = cells[roles.hall ?? -1];
  if (hall && stands.length === 0 && !lapsed) terms.add(FIELD.hall + hallKey(hall));
  return [...terms].map(field);
}

/** A path as words: its marks separate, except inside a code, and its ending says nothing. */
const pathText = (path: string): string =>
  path.replace(/\.\w{1,5}$/, '').replace(/[/_]|(?<=\p{L}{3})-(?=\p{L})/gu, ' ');

/** Everything that a passage is found by, in reading order. */
export function passageTerms({ heading = '', text, row }: Passage, path?: string): Term[] {
  const named = path ? analyse(pathText(path)) : [];
  if (!row) return [...named, ...analyse(heading), ...analyse(text)];
  // A number in the first cell opens no clause, and the hall column, not a description, says where a company is.
  const cells = row.table.roles.stand === undefined ? analyse(text) : analyseWithoutFields(text);
  return [...named, ...analyse(heading), ...cells, ...termsOfHeadings(row), ...rowFields(row)];
}
