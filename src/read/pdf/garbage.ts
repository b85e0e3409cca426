import { share } from '../layout/geometry.ts';

/** What a font gives in place of a character that it cannot name. */
export const NO_CHARACTER = /[\p{Cc}\p{Co}\ufffd]/gu;

/** Marks that are rare inside real words, figures and codes. */
const STRAY = /[!"#$%*+;<=>?[\\\]^`{|}~¡¢¤¦§¨ª¬¯±¶¸¼-¿]/g;

/** Whether the words of one font are nonsense, as they are when its glyphs are mapped to the wrong characters or to none. */
export function isGarbage(words: { text: string; undecoded: boolean }[]): boolean {
  // A few hundred words tell as much as all of them.
  const sample = words.slice(0, 200).filter(({ text }) => text.length > 1 && !/^(.)\1+$/.test(text));
  const length = (some: typeof words): number => some.reduce((sum, word) => sum + word.text.length, 0);
  if (length(sample.filter((word) => word.undecoded || isSoup(word.text))) > 0.5 * length(sample)) return true;

  // Shifted or shuffled letters. No language in Latin letters has under a quarter of vowels.
  const letters = sample.flatMap(({ text }) => (/^[a-z]{4,}[.,]?$/i.test(text) ? [...text] : []));
  return letters.length > 80 && share(letters, (letter) => 'aeiouyAEIOUY'.includes(letter)) < 0.25;
}

function isSoup(text: string): boolean {
  if (/^[\w.,:()/'-]*$/.test(text)) return false;
  if (text.search(NO_CHARACTER) >= 0) return true;
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  // Prices, shares and notes carry their marks at the ends: "$5,000+", "(12%)*".
  if (/^[("<>~±+#*[]*\$?[\p{L}\d][\p{L}\d.,:/'’&-]*[%+*)"!?;\].,:]*$/u.test(text))
    return text.length > 3 && count(/[À-ÿ]/g) > 0.7 * text.length;
  return text.length > 2 && count(STRAY) >= 0.25 * text.length;
}
