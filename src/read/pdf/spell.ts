import { isRightToLeft } from '../layout/scripts.ts';
import type { Glyph } from './glyphs.ts';

/** TeX draws an accent on its own, and then the letter under it. */
const ACCENTS: Record<string, string> = {
  '´': '\u0301',
  '`': '\u0300',
  ˆ: '\u0302',
  '˜': '\u0303',
  '¨': '\u0308',
  '¸': '\u0327',
};

/** The marks that mean more than a bullet does. */
const WINGDINGS: Record<number, string> = {
  0x6f: '☐',
  0x71: '☐',
  0xa8: '☐',
  0xfb: '✗',
  0xfc: '✓',
  0xfd: '☒',
  0xfe: '☑',
};

/** Ligatures, the joined forms of Arabic letters, and the radicals that some fonts give for Chinese characters. */
const PRESENTATION_FORMS = /[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]/g;

/** A word's glyphs as the text that a person would type. Empty for the blank line of a form. */
export function spell(glyphs: Glyph[]): string {
  let text = '';
  for (const glyph of glyphs) text += glyph.text;
  // Word draws its bullets and boxes from symbol fonts, which have no Unicode.
  if (glyphs.length === 1 && (glyphs[0].object.font.dingbats || /[\ue000-\uf8ff]/.test(text))) {
    return text > '\u00ff' && text < '\ue000' ? text : (WINGDINGS[text.charCodeAt(0) & 0xff] ?? '•');
  }
  // Word for Mac writes one hyphen as three.
  if (text.includes('--‐')) return text.replaceAll('--‐', '-');
  if (/^[!-_a-~]*$/.test(text)) return /^__+$/.test(text) ? '' : text;
  return (isRightToLeft(text) ? fromTheRight(glyphs) : withAccents(glyphs))
    .replace(PRESENTATION_FORMS, (form) => form.normalize('NFKC'))
    .normalize('NFC');
}

function withAccents(glyphs: Glyph[]): string {
  let text = '';
  for (let at = 0; at < glyphs.length; at++) {
    const [glyph, next] = [glyphs[at], glyphs.at(at + 1)];
    const over = next && glyph.text in ACCENTS && next.left < (glyph.left + glyph.right) / 2;
    text += over ? glyphs[++at].text.replace('ı', 'i') + ACCENTS[glyph.text] : glyph.text;
  }
  return text;
}

/** PDFium turns right-to-left text round letter by letter, and so also turns round the letters of a ligature, which share a box. */
function fromTheRight(glyphs: Glyph[]): string {
  const byPosition = new Map<number, string>();
  for (const { left, text } of glyphs) {
    const held = byPosition.get(left) ?? '';
    const inOrder = /\p{M}/u.test(text) || (held === 'ل' && /[اأإآ]/.test(text));
    byPosition.set(left, inOrder ? held + text : text + held);
  }
  const letters = [...byPosition];
  const leftToRight = letters[0][0] < letters[letters.length - 1][0];
  return (leftToRight ? letters.reverse() : letters).map(([, text]) => text).join('');
}
