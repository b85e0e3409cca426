import type { PageWord } from '../types.ts';
import { isUnspaced } from './scripts.ts';

/** Stands for a line-end hyphen until the whole document can say whether it belongs to the word. */
const UNDECIDED = '\u00ad';

export function endsInHyphen(line: string): boolean {
  return /[\p{L}\p{N}][-‐]$/u.test(line.slice(-2));
}

export function joinLines(before: string, after: string): string {
  if (!before) return after;
  if (isUnspaced(before, after)) return before + after;
  // In "set- and break-down" the hyphen stands for a word that comes later.
  if (!endsInHyphen(before) || /^(and|or|und|oder) /.test(after)) return `${before} ${after}`;
  // A change of case or a digit shows a compound: Rolls-Marten, MSA-2024. So does point-of-contact's other hyphen.
  const seam = `${before.slice(-3, -1)}-${after.slice(0, 2)}`;
  const broken =
    /^(\p{L}\p{Ll}-\p{Ll}{2}|\p{Lu}{2}-\p{Lu}{2})$/u.test(seam) && !/-\p{L}{1,3}-$/u.test(before.slice(-5));
  return broken ? before.slice(0, -1) + UNDECIDED + after : before + after;
}

/** Keeps a line-end hyphen where the document spells the word with one, or uses both halves as words. */
export function hyphenSettler(wholeText: () => string): (text: string) => string {
  let vocabulary: Set<string> | undefined;
  const known = (word: string): boolean => {
    vocabulary ??= new Set(
      wholeText()
        .toLowerCase()
        .match(/[\p{L}\u00ad]+(-\p{L}+)?/gu),
    );
    return vocabulary.has(word.toLowerCase());
  };
  const settle = (_: string, head: string, tail: string): string => {
    const compound = `${head}-${tail}`;
    const halvesAreWords = head.length > 3 && tail.length > 3 && known(head) && known(tail);
    return known(compound) || (halvesAreWords && !known(head + tail)) ? compound : head + tail;
  };
  return (text) =>
    text.includes(UNDECIDED) ? text.replace(/(\p{L}{1,40})\u00ad(\p{L}+)/gu, settle).replaceAll(UNDECIDED, '') : text;
}

/**
 * The words of some lines, with each word that a hyphen breaks made whole, so that a search for it marks it.
 * The first half's box gets the whole word, and the second's an empty text.
 */
export function mendHyphens(lines: PageWord[][]): PageWord[] {
  const settle = hyphenSettler(() => lines.flatMap((line) => line.map((word) => word.text)).join(' '));
  lines.forEach((line, index) => {
    const [head, tail] = [line.at(-1), lines.at(index + 1)?.at(0)];
    if (!head || !tail || !endsInHyphen(head.text)) return;
    [head.text, tail.text] = [joinLines(head.text, tail.text), ''];
  });
  return lines.flat().map(({ text, box }) => ({ text: settle(text), box }));
}
