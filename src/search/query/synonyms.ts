import { analyse, phraseOf } from '../../text/analyse.ts';
import { phraseParts, phraseTerm } from '../../text/terms.ts';
import type { SynonymGroup } from '../../text/types.ts';
import { memo } from '../memo.ts';

interface Expansion {
  typed: string;
  term: string;
  others: { text: string; term: string }[];
}

/** Each synonym's term, with every other term that shares a group with it. */
const byTerm = memo((groups: SynonymGroup[]) => {
  const lookup = new Map<string, Map<string, string>>();
  for (const { terms } of groups) {
    const members = terms.map((text) => [phraseOf(text), text] as const).filter(([term]) => term);
    for (const [term] of members)
      lookup.set(term, new Map([...(lookup.get(term) ?? []), ...members.filter(([other]) => other !== term)]));
  }
  return { lookup, longest: Math.max(0, ...[...lookup.keys()].map((term) => phraseParts(term).length)) };
});

/** The synonyms of a text's words and phrases. The longest phrase wins: "net square feet" over "square feet". */
export function findSynonyms(groups: SynonymGroup[], text: string): Expansion[] {
  const { lookup, longest } = byTerm(groups);
  const tokens = analyse(text).filter(({ extra }) => !extra);
  const expansions: Expansion[] = [];
  for (let start = 0; start < tokens.length; start++) {
    for (let end = Math.min(tokens.length, start + longest); end > start; end--) {
      const term = phraseTerm(tokens.slice(start, end).map((token) => token.term));
      const others = lookup.get(term);
      if (!others) continue;
      const typed = text.slice(tokens[start].start, tokens[end - 1].end);
      expansions.push({ typed, term, others: [...others].map(([other, spelt]) => ({ text: spelt, term: other })) });
      start = end - 1;
    }
  }
  return expansions;
}
