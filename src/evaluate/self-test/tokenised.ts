import { analyse } from '../../text/analyse.ts';
import { showTerm } from '../../text/terms.ts';
import type { Tokenised } from '../types.ts';

export function tokenised(text: string): Tokenised {
  const tokens = analyse(text).sort((a, b) => a.start - b.start);
  return { text, tokens: tokens.map(({ term, kind }) => ({ term: showTerm(term), kind })) };
}
