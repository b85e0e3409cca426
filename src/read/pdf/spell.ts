import { isRightToLeft } from '../layout/scripts.ts';
import { NO_CHARACTER } from './garbage.ts';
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
  if (glyphs[0].object.font.dingbats || /^[\ue000-\uf8ff]$/.test(text)) {
    return text > '\u00ff' && text < '\ue000' ? text : (WINGDINGS[text.charCodeAt(0) & 0xff] ?? '•');
  }
  // Word for Mac writes one hyphen as three.
  if (text.includes('--‐')) return text.replaceAll('--‐', '-');
  if (/^[!-_a-~]*$/.test(text)) return /^__+$/.test(text) ? '' : text;
  return (isRightToLeft(text) ? fromTheRight(glyphs) : fromTheLeft(glyphs))
    .replace(PRESENTATION_FORMS, (form) => form.normalize('NFKC'))
    .normalize('NFC');
}

function fromTheLeft(glyphs: Glyph[]): string {
  let text = '';
  for (let at = 0; at < glyphs.length; at++) {
    const [glyph, next] = [glyphs[at], glyphs.at(at + 1)];
    const over = next && glyph.text in ACCENTS && next.left < (glyph.left + glyph.right) / 2;
    if (over) text += glyphs[++at].text.replace('ı', 'i') + ACCENTS[glyph.text];
    else text += lostLigature(glyphs, at) ?? glyph.text;
  }
  return text;
}

/** Some programs give a ligature no character at all. One such gap in an ordinary word is filled by its width and by what follows. */
function lostLigature(glyphs: Glyph[], at: number): string | undefined {
  const { text, left, right, object } = glyphs[at];
  const width = (right - left) / object.size;
  if (text.search(NO_CHARACTER) < 0 || width < 0.45) return undefined;
  const [before, after] = [glyphs.slice(0, at), glyphs.slice(at + 1)].map((part) =>
    part.map((glyph) => glyph.text).join(''),
  );
  if (!/^[A-Z]?[a-z]{2,}\W?$/.test(before + after) || /^[A-Z]/.test(after)) return undefined;
  if (width > 0.75) return 'ffi';
  if (/^(on|ng|v|me)/.test(after)) return 'ti';
  if (/^(o|e|a|di|sta|co|su|tari)$/i.test(before) && !/^[b-dg-np-rt-z]/.test(after)) return 'ff';
  return /^([aouy]|ex|ect|igh)/.test(after) ? 'fl' : 'fi';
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
