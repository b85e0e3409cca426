import type { Passage } from '../../passages/types.ts';
import type { Token } from '../../text/types.ts';
import { wordsOf } from '../scan.ts';
import type { Stray } from '../types.ts';
import { tokenised } from './tokenised.ts';

/** Written apart from the analyser's rules, and wider than they are: cases drawn from what it recognised cannot show what it missed. */
const LOOKS = [
  // 4 C 12
  String.raw`\d{1,2} [A-WYZ] \d{2,3}`,
  // XR 220, PO#118; but not a year or a sum of money.
  String.raw`(?!USD|EUR|GBP|CHF|AUD|CAD|INR)[A-Z]{2,5}[ #:](?!(?:19|20)\d\d\b)\d{3,}(?![.,]\d)`,
  // 4C12, SPN-0054, PO/24/118
  String.raw`(?=[\w./-]{0,40}[A-Z])(?=[\w./-]{0,40}\d\d)[A-Z\d]+(?:[./_-][A-Z\d]+)*`,
];
const CODE_LIKE = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${LOOKS.join('|')})(?![\p{L}\p{N}])`, 'gu');

/** Gathers the strings that look like codes and that no identifier token covers. */
export class Strays {
  private readonly found = new Map<string, Stray>();

  /** `tokens` are those of the passage's words. */
  add(passage: Passage, tokens: Token[], path: string): void {
    const codes = tokens.filter(({ kind }) => kind === 'code');
    for (const { 0: text, index } of wordsOf(passage).matchAll(CODE_LIKE)) {
      const isTaken =
        !/[A-Z]/.test(text) ||
        codes.some(({ start, end }) => start <= index && end >= index + text.length) ||
        passage.row?.stands.some(({ printed }) => printed === text);
      if (isTaken) continue;
      const stray = this.found.get(text) ?? { ...tokenised(text), count: 0, file: path };
      stray.count++;
      this.found.set(text, stray);
    }
  }

  list(): Stray[] {
    return [...this.found.values()].sort((a, b) => b.count - a.count);
  }
}
