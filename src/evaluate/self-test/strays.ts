import type { Passage } from '../../passages/types.ts';
import { compileFormat } from '../../text/custom-format.ts';
import type { CustomFormat, Token } from '../../text/types.ts';
import { wordsOf } from '../scan.ts';
import type { Stray } from '../types.ts';
import { codeLike } from './code-like.ts';
import { tokenised } from './tokenised.ts';

/** Gathers the strings that look like codes and that no identifier token covers. */
export class Strays {
  private readonly found = new Map<string, Stray>();

  /** `tokens` are those of the passage's words. */
  add(passage: Passage, tokens: Token[], path: string): void {
    const codes = tokens.filter(({ kind }) => kind === 'code');
    for (const { printed, start, end } of codeLike(wordsOf(passage))) {
      const isTaken =
        codes.some((code) => code.start <= start && code.end >= end) ||
        passage.row?.stands.some((stand) => stand.printed === printed);
      if (isTaken) continue;
      const stray = this.found.get(printed) ?? { ...tokenised(printed), count: 0, file: path };
      stray.count++;
      this.found.set(printed, stray);
    }
  }

  /** Without those that one of the person's own formats has since made an identifier. */
  list(formats: CustomFormat[]): Stray[] {
    const finders = formats.map(({ pattern }) => compileFormat(pattern)).filter((format) => 'find' in format);
    return [...this.found.values()]
      .filter(({ text }) => finders.every((format) => format.find(text).length === 0))
      .sort((a, b) => b.count - a.count);
  }
}
