import { boundsOf, median, overlapAcross, widthOf } from './geometry.ts';
import { endsInHyphen, joinLines } from './hyphens.ts';
import { BULLET, isWordy, linesOf, MARKER } from './runs.ts';
import { isUnspaced } from './scripts.ts';
import type { Run, TextDraft } from './types.ts';

/** Reads the runs of one column as paragraphs. */
export function paragraphsOf(runs: Run[]): TextDraft[] {
  const lines = linesOf(runs);
  const pitches = lines.slice(1).map((line, index) => (line.bottom - lines[index].bottom) / line.size);
  // Double-spaced text has a pitch of over two ems, but so has a page of one-line paragraphs.
  const usualPitch = pitches.length > 2 ? Math.min(median(pitches), 2.4) : 1.4;
  const groups: Run[][] = [];
  lines.forEach((line, index) => {
    const near = index > 0 && pitches[index - 1] < Math.max(usualPitch, 1.25) + 0.25;
    // Some programs even out a ragged edge by breaking lines early.
    const measure = 0.87 * widthOf(boundsOf(lines.slice(Math.max(0, index - 3), index + 2)));
    if (near && runsOn(lines[index - 1], line, measure)) groups[groups.length - 1].push(line);
    else groups.push([line]);
  });
  return groups.map((group) => ({
    kind: 'text',
    ...boundsOf(group),
    text: group.map((line) => line.text).reduce(joinLines),
    size: group[0].size,
    bold: group.every((line) => line.bold),
    lines: group.length,
  }));
}

function runsOn(above: Run, line: Run, measure: number): boolean {
  if (Math.abs(above.size - line.size) > 0.15 * line.size || overlapAcross(above, line) <= 0) return false;
  const first = line.words[0].text;
  if (BULLET.test(first) || /^[-–*]$/.test(first) || !isWordy(above.text)) return false;
  if (endsInHyphen(above.text)) return true;
  // "... under clause" may wrap just before "7.2 of this agreement".
  if (MARKER.test(first) && !/^\p{Ll}/u.test(line.words[1]?.text ?? '')) return false;
  if (/^\(?[a-z]{1,3}\)$/.test(first)) return false;
  if (/^\p{Ll}/u.test(first) && !/[.:;!?]$/.test(above.text)) return true;
  if (above.bold !== line.bold || (above.text.includes(':') && /^[^:]{2,30}:/.test(line.text))) return false;
  // A list of short names has full lines too.
  const isLong = above.words.length > 3 || above.text.length > (isUnspaced(above.text, line.text) ? 8 : 20);
  return wrapped(above, line, measure) && (isLong || above.bold);
}

/** Whether the line's first word would not have fitted at the end of the line above. */
export function wrapped(above: Run, line: Run, measure: number): boolean {
  return widthOf(above) + Math.min(widthOf(line.words[0]), 12 * line.size) + 0.5 * line.size > measure;
}
