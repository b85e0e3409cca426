import { spellings } from './fold.ts';

/** Legal forms, folded and without their dots. "Group" and "Holdings" are not among them: they name another company. */
const LEGAL_FORMS = new Set(
  `ab ag aps as bhd bv bvba co company corp corporation cv doo eg eirl ek ev fzc fzco fze fzllc gbr gmbh inc incorporated jsc
  kft kg kgaa kk lda limitada limited llc llp lp ltd ltda mbb mbh nv ohg oy oyj pjsc plc private pte pty pvt sa sae sarl sarlau sas
  sau sdn se sl slu snc spa spzoo sro srl srls sti ug wll`.split(/\s+/),
);

/** The legal forms that French, Indonesian and Russian registers, among others, put before the name. */
const LEADING_FORM = /^(?:SARL|SASU?|EURL|SCEA|[EÉ](?:ts|TS)|PT|OOO|LLC|P?JSC|UAB|SIA)\.? (?=\S)/u;
const BRACKETED_CAPITALS = /^(.+?)\s*\((\p{Lu}{2,8})\)$/u;

function keyOf(folded: string): string {
  const words = folded
    .replace(/(?<=(?<!\p{L})\p{L})[./]\s?(?=\p{L}(?!\p{L}))/gu, '')
    .replace(/['’]/g, '')
    .replace(/[&+]| (?:und|et) /g, ' and ')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);
  if (words[0] === 'the' && words.length > 1) words.shift();
  while (words.length > 1 && LEGAL_FORMS.has(words[words.length - 1])) {
    words.pop();
    // As in "GmbH & Co. KG".
    if (words.length > 1 && words[words.length - 1] === 'and') words.pop();
  }
  return words.join(' ');
}

/** A name without its case, accents, marks and legal form; a second key follows where it has a keyboard spelling. */
export const companyKeys = (name: string): string[] => spellings(name).map(keyOf).filter(Boolean);

/** Whether the letters are initials of the name, in order. "(UK)" after a name mostly is not. */
function abbreviates(letters: string, name: string): boolean {
  const initials = name.split(/[\s-]+/).map((word) => word.charAt(0).toUpperCase());
  return (
    initials[0] === letters[0] && initials.reduce((at, it) => at + Number(it === letters[at]), 0) === letters.length
  );
}

/** The keys that a listed name answers to: its own, then those without a leading legal form or of its bracketed initials. */
export function listedKeys(name: string): string[] {
  const [, long = '', initials] = (name.endsWith(')') && name.length <= 120 && BRACKETED_CAPITALS.exec(name)) || [];
  const others = long && abbreviates(initials, long) ? [long, initials] : [];
  if (LEADING_FORM.test(name)) others.push(name.replace(LEADING_FORM, ''));
  return [name, ...others].flatMap(companyKeys);
}

/** The legal forms that are safe to spot in prose, in the case in which they are printed. */
export const PRINTED_LEGAL_FORM = String.raw`(?:Ltd|LTD|Limited|LIMITED|GmbH|GMBH|AG|Inc|INC|LLC|LLP|plc|PLC|Corp|Corporation|S\.A|S\.L|S\.p\.A|SpA|S\.r\.l|Srl|SRL|SARL|SAS|B\.V|BV|N\.V|Oy|AB|A/S|ApS|Lda|Ltda)(?![\p{L}\p{N}])`;
