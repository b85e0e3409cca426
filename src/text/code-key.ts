import { fold } from './fold.ts';

/** Pattern sources for every dash and every space that keeps to one line and one cell. */
export const DASH = '[\\p{Pd}\\u2212]';
export const SPACE = '\\p{Zs}';

/**
 * The canonical form of a code: upper case, with no separators except a dot between two numbers.
 * So `4-c-12` is `4C12`, while `E1-1` stays apart from `E11`, and `9.1` from `91`. Leading zeros count.
 */
export function codeKey(printed: string): string {
  return fold(printed)
    .toUpperCase()
    .replace(/(?<=\d)[^\p{L}\p{N}]+(?=\d)/gu, '\0')
    .replace(/[^\p{L}\p{N}\0]/gu, '')
    .replaceAll('\0', '.');
}

/**
 * Whether two codes are written side by side, as `5D02/5D04`, rather than being the halves of one, as `S3-G32`.
 * Neighbours have one shape, a suffix aside, and numbers of one length.
 */
export function areSiblings(first: string, second: string): boolean {
  const [a, b] = [first, second].map((code) =>
    codeKey(code)
      .replace(/(?<=\d)\p{L}$/u, '')
      .replace(/\p{L}/gu, 'A')
      .replace(/\d/g, '9'),
  );
  return a === b && a.includes('99') && a.length >= 3;
}
