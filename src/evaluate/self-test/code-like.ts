import type { Span } from '../../text/types.ts';

/** Written apart from the analyser's rules, and wider: cases drawn from what it recognised cannot show what it missed. */
const LOOKS = [
  // 4 C 12
  String.raw`\d{1,2} [A-WYZ] \d{2,3}`,
  // XR 220, PO#118; but not a year or a sum of money.
  String.raw`(?!USD|EUR|GBP|CHF|AUD|CAD|INR)[A-Z]{2,3}[ #](?!(?:19|20)\d\d\b)\d{3,}(?![.,]\d)`,
  // 4C12, SPN-0054, PO/24/118
  String.raw`(?=[\w./-]{0,40}\d\d)[A-Z\d]+(?:[./_-][A-Z\d]+)*`,
];
/** A piece of a longer string, such as a web address, is not a code in its own right. */
const CODE_LIKE = new RegExp(
  String.raw`(?<![\p{L}\p{N}][./_&\p{Pd}]?)(?:${LOOKS.join('|')})(?![./_&\p{Pd}]?[\p{L}\p{N}])`,
  'gu',
);

/** The strings of a raw text that look like codes: capitals and digits together. */
export function codeLike(text: string): (Span & { printed: string })[] {
  return [...text.matchAll(CODE_LIKE)]
    .filter(([printed]) => /[A-Z]/.test(printed) && /\d/.test(printed))
    .map(({ 0: printed, index }) => ({ printed, start: index, end: index + printed.length }));
}
