import { boundsOf, onOneLine } from './geometry.ts';
import { inLogicalOrder, isUnspaced } from './scripts.ts';
import type { Run, Word } from './types.ts';

/** The widest gap inside a run, in ems. A word space is about a quarter. */
const GAP = { loose: 0.65, tied: 1.5, afterBullet: 3 };

export const BULLET = /^[•◦▪▫■□●○◆◇►▸➢➤✓✔❖❑‣⁃☐☑☒]/;

/** The number or letter of a clause or list item: 7.2, 3., .1, (a), iv) */
export const MARKER = /^(\d{1,3}(\.\d{1,2})+\.?|\.\d{1,2}|\(?(\d{1,3}|[a-z]|[ivx]{1,4})[.)])$/i;

/** Gathers words, given in the order of drawing, into runs. */
export function runsOf(words: Word[]): Run[] {
  const groups: Word[][] = [];
  let [left, right] = [0, 0];
  for (const word of words) {
    const group = groups.at(-1);
    if (group && continues(groups, word, Math.max(word.left - right, left - word.right))) {
      group.push(word);
      [left, right] = [Math.min(left, word.left), Math.max(right, word.right)];
    } else {
      groups.push([word]);
      ({ left, right } = word);
    }
  }
  return groups.map(runOf);
}

function continues(groups: Word[][], word: Word, gap: number): boolean {
  const group = groups[groups.length - 1];
  const last = group[group.length - 1];
  const em = Math.min(word.size, last.size);
  if (!onOneLine(last, word)) return false;
  if (group.length === 1 && last.text.length === 1 && BULLET.test(last.text))
    return gap < (isWordy(word.text) ? GAP.afterBullet : 1) * em;
  if (word.tied) return gap < GAP.tied * em;
  // A long name may reach the next cell, or run on under it. That cell still starts where the one above it does.
  const startsCell = groups
    .slice(-12, -1)
    .some(([first]) => Math.abs(first.left - word.left) < 0.01 * em && first.bottom < word.bottom);
  return gap < GAP.loose * em && !startsCell;
}

export function runOf(unordered: Word[], order: number): Run {
  const words = inLogicalOrder(unordered.toSorted((a, b) => a.left - b.left));
  const text = words.map((word, index) => (index > 0 ? separator(words[index - 1], word) : '') + word.text).join('');
  // Bullets, footnote marks and a larger first word do not set the run's style.
  const proper = words.length > 1 ? words.filter((word) => word.text.length > 1) : words;
  const bySize = (proper.length > 0 ? proper : words).toSorted((a, b) => b.size - a.size);
  const { top, bottom, size } = bySize[bySize.length >> 1];
  const { left, right } = boundsOf(words);
  return { left, top, right, bottom, words, text, size, bold: bySize.every((word) => word.bold), order };
}

/** A tab keeps two labels, such as `A` and `12` on a floor plan, from being read as one code. */
function separator(before: Word, after: Word): string {
  const gap = Math.max(after.left - before.right, before.left - after.right) / after.size;
  if (gap < 0.5 && isUnspaced(before.text, after.text)) return '';
  if (gap < 0.1 && /^[.,:;)]$/.test(after.text)) return '';
  if (
    gap < GAP.loose ||
    after.tied ||
    before.text.endsWith(':') ||
    BULLET.test(before.text) ||
    MARKER.test(before.text)
  )
    return ' ';
  return gap > 4 || !(isWordy(before.text) || isWordy(after.text)) ? '\t' : ' ';
}

/** Whether there is a word in it, and not only codes and figures. */
export function isWordy(text: string): boolean {
  return /\p{L}{3}|\p{Ll}{2}|\p{Lo}/u.test(text);
}

/** Joins the runs that share a baseline, and gives the lines top down. */
export function linesOf(runs: Run[]): Run[] {
  const groups: Run[][] = [];
  for (const run of runs.toSorted((a, b) => a.top + a.bottom - b.top - b.bottom)) {
    const group = groups.at(-1);
    if (group && onOneLine(group[0], run)) group.push(run);
    else groups.push([run]);
  }
  return groups.map((group) => {
    const words = group.flatMap((run) => run.words);
    return group.length === 1 ? group[0] : runOf(words, group[0].order);
  });
}
