import type { Passage } from '../../passages/types.ts';
import { STAND_WORD } from '../../text/cues.ts';
import { AMOUNT } from '../../text/rules/amounts.ts';

const CURRENCY = String.raw`\p{Sc}|\b(?:EUR|GBP|USD|CHF|AED|INR|AUD|CAD|SGD|Rs|kr|euros?|pounds?|dollars?)\b\.?`;
const FIGURE = String.raw`\d(?:[\d,.'’]|\p{Zs}(?=\d{3}\b)){0,24}`;
const MONEY_WORD = String.raw`\b(?:fees?|price[ds]?|costs?|pa(?:y|ys|id)|total|amount|rate|deposit|revenue|discount)\b[^\d\n.]{0,25}`;
/** Years, codes and stands are no amounts. Any other figure may be, if it is large or has a word for money beside it. */
const MONEY = new RegExp(
  [
    String.raw`(?<=(?:${CURRENCY})\p{Zs}?)${FIGURE}`,
    String.raw`(?<![\p{L}\d,.])${FIGURE}(?=[km]?\p{Zs}?(?:${CURRENCY})|(?:k|bn|\p{Zs}(?:thousand|[mb]illion|mio|grand))\b)`,
    String.raw`(?<![\p{L}\d./-]|${STAND_WORD} )(?!(?:19|20)\d\d\b(?![,.]\d))(?:${AMOUNT}|\d{4,12}(?:\.\d+)?|(?<=${MONEY_WORD})(?:\d{3}(?:\.\d+)?|\d{1,2}(?= ?%)))(?![\p{L}\d])`,
  ].join('|'),
  'giu',
);

/** Every amount becomes the same three dots, so that not even its size shows. */
const mask = (figure: string): string => figure.replace(/\d(?:.*\d)?/su, '•••');

const maskText = (text: string): string => text.replace(MONEY, mask);

/** A passage with its amounts hidden. In a table, any figure may be money unless its column is known to be something else. */
export function maskAmounts({ text, heading, place, row }: Passage): Passage {
  if (!row) return { text: maskText(text), heading: heading && maskText(heading), place };
  const { company, stand, hall, show, year, size, fee } = row.table.roles;
  const cells = row.cells.map((cell, column) => {
    if ([company, stand, hall, show, year, size].includes(column)) return cell;
    return column === fee || /^[-(]?[\d,. ]+[)%]?$/.test(cell) ? mask(cell) : maskText(cell);
  });
  return { text: cells.join('\t'), place, row: { ...row, cells } };
}
