import { roleOfHeading } from '../passages/role-headings.ts';
import type { Passage } from '../passages/types.ts';
import { AMOUNT } from '../text/rules/amounts.ts';

const CURRENCY = String.raw`\p{Sc}|\b(?:EUR|GBP|USD|CHF|AED|INR|AUD|CAD|SGD|Rs|kr|euros?|pounds?|dollars?)\b\.?`;
const FIGURE = String.raw`\d(?:[\d,.'’]|\p{Zs}(?=\d{3}\b))*`;
const MONEY_WORD = String.raw`\b(?:fees?|price[ds]?|costs?|pa(?:y|ys|id)|total|amount|rate|deposit|revenue|discount)\b[^\d\n.]{0,25}`;
/** A figure beside a currency or after a word for money, or one with marked thousands or pence. Years and codes are none. */
const MONEY = new RegExp(
  [
    String.raw`(?<=(?:${CURRENCY})\p{Zs}?)${FIGURE}`,
    String.raw`${FIGURE}(?=[km]?\p{Zs}?(?:${CURRENCY}))`,
    String.raw`(?<![\p{L}\d./-])(?:${AMOUNT}|(?<=${MONEY_WORD})(?!(?:19|20)\d\d\b)(?:\d{3,}(?:\.\d+)?|\d+(?= ?%)))(?![\p{L}\d])`,
  ].join('|'),
  'giu',
);
const MONEY_HEADING =
  /discount|deposit|balance|value|budget|income|expense|spend|yield|vat|net\b|gross|\p{Sc}|\b(?:eur|gbp|usd)\b/iu;

/** Every amount becomes the same three dots, so that not even its size shows. */
const mask = (figure: string): string => figure.replace(/\d(?:.*\d)?/su, '•••');

const maskText = (text: string): string => text.replace(MONEY, mask);

/** A passage with its amounts hidden. In a table that lists no stands, any figure may be money. */
export function maskAmounts({ text, heading, place, row }: Passage): Passage {
  if (!row) return { text: maskText(text), heading: heading && maskText(heading), place };
  const { headings, roles } = row.table;
  const cells = row.cells.map((cell, column) => {
    if ([roles.company, roles.stand, roles.hall, roles.show, roles.year, roles.size].includes(column)) return cell;
    const name = headings[column] ?? '';
    const isMoney = column === roles.fee || roleOfHeading(name)?.role === 'fee' || MONEY_HEADING.test(name);
    const isBareFigure = (roles.stand === undefined || !name) && /^[-(]?[\d,. ]+\)?$/.test(cell);
    return isMoney || isBareFigure ? mask(cell) : maskText(cell);
  });
  return { text: cells.join('\t'), place, row: { ...row, cells } };
}
