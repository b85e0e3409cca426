/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};
const SPELT_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', å: 'aa', ø: 'oe' };

/** Accents, Arabic vowel signs and stretching, soft hyphens and zero-width characters. */
const UNWRITTEN = /[\u0300-\u036f]|[\u064b-\u065f]|\u0640|\p{Cf}/gu;

/** Lower case with no accents or ligatures: the form in which all text is compared. */
export function fold(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(UNWRITTEN, '')
    .replace(/[ßæœøłđðþıς]/g, (letter) => PLAIN_LETTERS[letter])
    .normalize('NFC');
}

/** The folded text and, where it differs, its keyboard spelling: Bühler is typed both Buhler and Buehler. */
export function spellings(text: string): string[] {
  if (!/[^ -~]/.test(text)) return [fold(text)];
  const lower = text.normalize('NFC').toLowerCase();
  const typed = lower.replace(/[äöüåø]/g, (letter) => SPELT_OUT[letter]);
  return typed === lower ? [fold(text)] : [fold(text), fold(typed)];
}

/** Folded letters and digits alone, so that "Gen Con" and "GenCon" compare equal. */
export const squash = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');
