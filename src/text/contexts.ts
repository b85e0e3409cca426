import { codeKey, DASH, SPACE } from './code-key.ts';
import { companyKeys, PRINTED_LEGAL_FORM } from './company.ts';
import { CLAUSE_WORD, HALL_NAME, HALL_WORD, NUMBER_WORD, STAND_WORD } from './cues.ts';
import { hallKey } from './hall-key.ts';
import { codeTerm, FIELD } from './terms.ts';
import type { Token, TokenKind } from './types.ts';

/** Something that only its surroundings reveal. The pattern's first group is the thing itself. */
interface Context {
  name: string;
  pattern: RegExp;
  kind: TokenKind;
  terms(printed: string): string[];
  /** Text, and the term that it must give. */
  examples: Record<string, string>;
  counterExamples: string[];
}

const ALNUM = String.raw`[\p{L}\p{N}]`;
const STAND_CODE = String.raw`\d{1,2}${SPACE}[a-wyz]${SPACE}?\d{1,3}|[a-z]{0,3}${DASH}?\d${ALNUM}*(?:(?:[./]|${DASH})${ALNUM}{1,4}(?!\p{L}))*`;
/** What makes a number a size, a share or a price. */
const UNIT = String.raw`${SPACE}?(?:[x×%'’"€]|sq|m[²2]?(?!\p{L})|ft|feet|met|by )|[,.]\d`;

export const CONTEXTS: Context[] = [
  {
    name: 'stand',
    pattern: new RegExp(
      String.raw`\b${STAND_WORD}(?:[.:]?${SPACE}*${NUMBER_WORD})?[:\p{Zs}]*(?!\d+x\d|\d+(?:sq|m\b))(${STAND_CODE})(?!${ALNUM}|${UNIT})`,
      'dgiu',
    ),
    kind: 'field',
    terms: (printed) => [FIELD.mention + codeKey(printed)],
    examples: {
      'at booth 744.': 'at:744',
      'Stand No. 0412': 'at:0412',
      'stand 4 c 12': 'at:4C12',
      'Booth: S3-G32': 'at:S3G32',
    },
    counterExamples: ['a booth 10 x 10', 'stand 9 sqm', 'booth 10x10', 'understand 744', 'stand 1,200', 'a fee of 744'],
  },
  {
    name: 'hall',
    pattern: new RegExp(String.raw`\b${HALL_WORD}:?${SPACE}+(?!a )(${HALL_NAME})`, 'dgiu'),
    kind: 'field',
    terms: (printed) => [FIELD.hall + hallKey(printed)],
    examples: { 'in Hall 002': 'hall:2', 'Halle 9.1': 'hall:9.1', 'hall 10.0': 'hall:10' },
    counterExamples: ['the hall opens', 'shall 4 weeks', 'Hall 2024'],
  },
  {
    name: 'clause',
    pattern: new RegExp(
      String.raw`^(?:${CLAUSE_WORD}${SPACE}*)?(\d{1,2}(?:\.\d{1,2})+(?=[.):]?\s+\S)|\d{1,2}(?=[.)]\s+\p{L})|(?<=\p{L} )\d{1,2}\b)`,
      'dgimu',
    ),
    kind: 'field',
    terms: (printed) => [FIELD.clause + printed],
    examples: {
      '7.2 The Organiser may': 'clause:7.2',
      'Terms\n7. Relocation': 'clause:7',
      'Clause 12 Payment': 'clause:12',
    },
    counterExamples: ['as clause 7.2 says', '12 stands were sold'],
  },
  {
    name: 'spaced reference',
    pattern: new RegExp(
      String.raw`\b([A-Z]{2,5}${SPACE}(?!(?:19|20)\d\d\b)\d{4,}|\d{1,2}[A-Z]${DASH}${SPACE}\d{1,3})(?!${ALNUM}|[,.]\d)`,
      'dgu',
    ),
    kind: 'code',
    terms: (printed) => [codeTerm(codeKey(printed))],
    examples: { 'order ORD 99413': '#ORD99413', '20D- 106': '#20D106' },
    counterExamples: ['CES 2024', 'EUR 1200.50'],
  },
  {
    name: 'spaced amount',
    pattern: /(?<![\d.,])((?<=[€£$] ?)\d{1,3}(?: \d{3})+|\d{1,3}(?: \d{3})+(?=(?:,\d\d)? ?(?:€|EUR|CHF|kr)))/dgu,
    kind: 'number',
    terms: (printed) => [printed.replaceAll(' ', '')],
    examples: { '12 500,00 €': '12500', '€ 12 500': '12500' },
    counterExamples: ['stands 12 500'],
  },
  {
    name: 'company',
    pattern: new RegExp(
      String.raw`(?<!${ALNUM})((?:[\p{Lu}\d][\p{L}\p{N}&'’-]{0,30} (?:& )?){0,4}[\p{Lu}\d][\p{L}\p{N}&'’-]{1,30},? ${PRINTED_LEGAL_FORM})`,
      'dgu',
    ),
    kind: 'field',
    terms: (printed) => companyKeys(printed).map((key) => FIELD.named + key),
    examples: { 'signed by Acme Ltd.': 'named:acme', 'and Château Lumière S.A. agree': 'named:chateau lumiere' },
    counterExamples: ['space is limited', 'Acme Incorporates'],
  },
];

export function readContexts(text: string, contexts = CONTEXTS): Token[] {
  const tokens: Token[] = [];
  for (const { pattern, kind, terms } of contexts) {
    for (const match of text.matchAll(pattern)) {
      const [start, end] = match.indices?.[1] ?? [0, 0];
      for (const term of terms(match[1])) tokens.push({ term, kind, start, end, extra: true });
    }
  }
  return tokens;
}
