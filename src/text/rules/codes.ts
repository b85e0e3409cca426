import { areSiblings, codeKey } from '../code-key.ts';
import { codeTerm, FIELD } from '../terms.ts';
import type { Token } from '../types.ts';
import { wordTokens } from './words.ts';

/** Anything longer is an address or encoded data, which nobody types whole. */
const LONGEST_CODE = 64;
const ATOM = /[\p{L}\p{M}\p{N}]+/gu;

const isMixed = (atom: string): boolean => /\p{L}/u.test(atom) && /\p{Nd}/u.test(atom);
const isWord = (atom: string): boolean => /^\p{L}{4,}$/u.test(atom);

function isCode(chunk: string): boolean {
  if (/_/.test(chunk) && /\p{L}/u.test(chunk)) return true;
  // "5-year" is a number and a word.
  return /\p{Nd}/u.test(chunk) && !/^\p{Nd}+$/u.test(chunk) && !/^\d+\p{Pd}\p{Ll}{3,}$/u.test(chunk);
}

/** Every code-like chunk is one term in any spelling. Its pieces are kept too, so that a part of it finds it. */
export function readCode(chunk: string): Token[] | undefined {
  const text = chunk.replace(/['’]s$/, '');
  if (!isCode(text)) return undefined;
  const key = codeKey(text);
  const tokens: Token[] = [
    { term: codeTerm(key.slice(0, LONGEST_CODE)), kind: 'code', start: 0, end: text.length, extra: false },
  ];
  const joined = [...text.matchAll(ATOM)];
  // With no separator, only a prefix or a unit is worth keeping: "SPN0054", "9sqm".
  const atoms =
    joined.length > 1 ? joined : /^(?:\p{L}{3,}\d+|\d+\p{L}{3,})$/u.test(text) ? [...text.matchAll(/\d+|\D+/g)] : [];

  for (const { 0: atom, index: start } of atoms) {
    const end = start + atom.length;
    if (!/\p{Nd}/u.test(atom)) {
      if (atom.length > 1) tokens.push(...wordTokens(atom, start, true));
      continue;
    }
    // A code beside plain words or its like is whole in its own right: "p53-mediated", "5D02/5D04".
    const standsAlone =
      isMixed(atom) && atoms.every(([other]) => other === atom || isWord(other) || areSiblings(atom, other));
    const atomKey = codeKey(atom).slice(0, LONGEST_CODE);
    if (standsAlone) tokens.push({ term: codeTerm(atomKey), kind: 'code', start, end, extra: true });
    else if (atom.length > 1) tokens.push({ term: FIELD.part + atomKey, kind: 'part', start, end, extra: true });
  }
  return tokens;
}
