import { codeKey } from '../code-key.ts';
import { codeTerm } from '../terms.ts';
import type { Token } from '../types.ts';

/** A number with its thousands marked in any country's way, or with zero pence. */
export const AMOUNT = String.raw`[1-9]\d{0,2}(?:[,.'’\u00a0\u202f\u2009]\d{3})+(?:[.,]\d{1,2})?|\d{3,}[.,]00`;
const WHOLE_AMOUNT = new RegExp(`^(?:${AMOUNT})$`, 'u');

/** `12,500.00` and `12.500,00` are both the number 12500. */
export function readAmount(chunk: string): Token[] | undefined {
  if (!WHOLE_AMOUNT.test(chunk)) return undefined;
  const span = { start: 0, end: chunk.length };
  const [, units, pence = ''] = /^(.*?)(?:[.,](\d{1,2}))?$/su.exec(chunk) ?? [];
  const digits = units.replace(/\D/g, '');
  const tokens: Token[] = [{ ...span, term: digits, kind: 'number', extra: false }];
  // "1.010" may as well be a stand, and "1,250.75" is also typed without its comma.
  const code = Number(pence) > 0 ? `${digits}.${pence}` : /^\d+\.\d+$/.test(chunk) && !pence && codeKey(chunk);
  return code ? [...tokens, { ...span, term: codeTerm(code), kind: 'code', extra: true }] : tokens;
}
