import { spellings } from './fold.ts';

/** Legal forms, folded and without their dots. "Group" and "Holdings" are not among them: they name another company. */
const LEGAL_FORMS = new Set(
  `ab ag aps as bhd bv bvba co company corp corporation cv doo eg eirl ek ev fzc fzco fze fzllc gbr gmbh inc incorporated jsc
  kft kg kgaa kk lda limitada limited llc llp lp ltd ltda mbb mbh nv ohg oy oyj pjsc plc private pte pty pvt sa sae sarl sarlau sas
  sau sdn se sl slu snc spa spzoo sro srl srls sti ug wll`.split(/\s+/),
);

/** Joining words that may stand inside a string of legal forms, as in "GmbH & Co. KG". */
const JOINTS = new Set(['and', 'und']);

function keyOf(folded: string): string {
  const words = folded
    .replace(/(?<=(?<!\p{L})\p{L})[./]\s?(?=\p{L}(?!\p{L}))/gu, '')
    .replace(/['’]/g, '')
    .replace(/[&+]/g, ' and ')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);
  if (words[0] === 'the' && words.length > 1) words.shift();
  while (words.length > 1 && LEGAL_FORMS.has(words[words.length - 1])) {
    words.pop();
    if (words.length > 1 && JOINTS.has(words[words.length - 1])) words.pop();
  }
  return words.join(' ');
}

/** A name without its case, accents, marks and legal form; a second key follows where it has a keyboard spelling. */
export const companyKeys = (name: string): string[] => spellings(name).map(keyOf).filter(Boolean);

/** The legal forms that are safe to spot in prose, in the case in which they are printed. */
export const PRINTED_LEGAL_FORM = String.raw`(?:Ltd|LTD|Limited|LIMITED|GmbH|GMBH|AG|Inc|INC|LLC|LLP|plc|PLC|Corp|Corporation|S\.A|S\.L|S\.p\.A|SpA|S\.r\.l|Srl|SRL|SARL|SAS|B\.V|BV|N\.V|Oy|AB|A/S|ApS|Lda|Ltda)(?![\p{L}\p{N}])`;
