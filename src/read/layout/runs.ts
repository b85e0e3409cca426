import { boundsOf, onOneLine } from './geometry.ts';
import { inLogicalOrder, isUnspaced } from './scripts.ts';
import type { Run, Word } from './types.ts';

/** The widest gap inside a run, in ems. A word space is about a quarter. */
const GAP = { loose: 0.65, tied: 1.5, afterBullet: 3 };

export const BULLET = /^[•◦▪▫■□●○◆◇►▸➢➤✓✔❖‣⁃☐☑☒*]$/;

/** Gathers words, given in the order of drawing, into runs. */
export function runsOf(words: Word[]): Run[] {
  const groups: Word[][] = [];
  let [left, right] = [0, 0];
  for (const word of words) {
    const group = groups.at(-1);
    if (group && continues(group, word, Math.max(word.left - right, left - word.right))) {
      group.push(word);
      [left, right] = [Math.min(left, word.left), Math.max(right, word.right)];
    } else {
      groups.push([word]);
      ({ left, right } = word);
    }
  }
  return groups.map(runOf);
}

function continues(group: Word[], word: Word, gap: number): boolean {
  const last = group[group.length - 1];
  const bullet = group.length === 1 && BULLET.test(last.text) && word.text.length > 1;
  const widest = bullet ? GAP.afterBullet : word.tied ? GAP.tied : GAP.loose;
  return gap < widest * Math.min(word.size, last.size) && onOneLine(last, word);
}

export function runOf(unordered: Word[], order: number): Run {
  const words = inLogicalOrder(unordered.toSorted((a, b) => a.left - b.left));
  let [text, longest, bold] = ['', words[0], true];
  words.forEach((word, index) => {
    text += (index > 0 ? separator(words[index - 1], word) : '') + word.text;
    if (word.text.length > longest.text.length) longest = word;
    if (!word.bold && word.text.length > 1) bold = false;
  });
  const { left, right } = boundsOf(words);
  const { top, bottom, size } = longest;
  return { left, top, right, bottom, words, text, size, bold: bold && longest.bold, order };
}

/** A tab keeps two labels, such as `A` and `12` on a floor plan, from being read as one code. */
function separator(before: Word, after: Word): string {
  const gap = Math.max(after.left - before.right, before.left - after.right) / after.size;
  if (gap < 0.5 && isUnspaced(before.text, after.text)) return '';
  return gap >= GAP.loose && !after.tied && !isWordy(before.text) && !isWordy(after.text) ? '\t' : ' ';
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
