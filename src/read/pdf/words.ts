import { median } from '../layout/geometry.ts';
import { isRightToLeft } from '../layout/scripts.ts';
import type { Word } from '../layout/types.ts';
import type { Font, Glyph } from './glyphs.ts';
import { spell } from './spell.ts';

export interface PdfWord extends Word {
  /** Clockwise on the displayed page. The box is in the frame that is turned by as much. */
  angle: number;
  font: Font;
  /** Its font gave no real character for some glyph. */
  undecoded: boolean;
}

/** A whole text object that is one stand number. */
const LABEL = /^[A-Z]{0,2}\d{1,5}([A-Z]\d{0,3})?$/;

export function wordsOf(glyphs: Glyph[]): PdfWord[] {
  const words: PdfWord[] = [];
  let start = 0;
  for (let end = 1; end <= glyphs.length; end++) {
    if (end < glyphs.length && inOneStretch(glyphs[end - 1], glyphs[end])) continue;
    addWords(glyphs.slice(start, end), glyphs[start - 1], words);
    start = end;
  }
  return words;
}

/** In ems. Negative where the glyphs overlap. Right-to-left text advances leftwards. */
function gapBetween(before: Glyph, after: Glyph): number {
  const gap = isBackward(after)
    ? Math.max(before.left - after.right, after.left - before.right)
    : after.left - before.right;
  return gap / Math.max(before.object.size, after.object.size);
}

function isBackward(glyph: Glyph): boolean {
  return glyph.text >= '\u0590' && isRightToLeft(glyph.text);
}

function inOneStretch(before: Glyph, after: Glyph): boolean {
  const size = Math.max(before.object.size, after.object.size);
  if (before.object.angle !== after.object.angle || Math.abs(before.baseline - after.baseline) > 0.5 * size)
    return false;
  const stepsBack = !isBackward(after) && after.left < before.left - 0.3 * size;
  return gapBetween(before, after) < 1 && !stepsBack && isBackward(before) === isBackward(after);
}

/** The extra space between letters, in ems, by which a letter-spaced word is still one word. */
function trackingOf(stretch: Glyph[]): number {
  const gaps: number[] = [];
  // The start of a stretch tells as much as all of it.
  for (let at = 1; at < stretch.length && gaps.length < 15; at++) {
    if (stretch[at].spaces === 0 && !isDot(stretch[at])) gaps.push(gapBetween(stretch[at - 1], stretch[at]));
  }
  const tracking = gaps.length < 3 ? 0 : median(gaps);
  if (tracking < 0.02) return 0;
  // Evenly spaced figures are more likely seats or stands.
  const lettered = /\p{L}{4}/u.test(stretch[0].object.text + stretch.map((glyph) => glyph.text).join(''));
  return tracking < (lettered ? 0.8 : 0.25) ? tracking : 0;
}

function addWords(stretch: Glyph[], previous: Glyph | undefined, words: PdfWord[]): void {
  const tracking = trackingOf(stretch);
  let start = 0;
  for (let end = 1; end <= stretch.length; end++) {
    if (end < stretch.length && !startsWord(stretch, end, tracking)) continue;
    const glyphs = stretch.slice(start, end);
    const text = spell(glyphs);
    const { object, spaces, baseline } = glyphs[0];
    const { font, size, angle } = object;
    const last = glyphs[glyphs.length - 1];
    // TeX writes no spaces, only gaps.
    const oneSpace = spaces === 1 || (spaces === 0 && start > 0 && /\p{Ll}/u.test(text));
    if (text) {
      words.push({
        text,
        left: Math.min(glyphs[0].left, last.left),
        top: baseline - 0.8 * size,
        right: Math.max(glyphs[0].right, last.right),
        bottom: baseline + 0.2 * size,
        size,
        bold: font.bold,
        tied: object === (start > 0 ? stretch[start - 1] : previous)?.object && oneSpace,
        angle,
        font,
        undecoded: glyphs.some((glyph) => glyph.unmapped && glyph.text > '~'),
      });
    }
    start = end;
  }
}

function startsWord(stretch: Glyph[], at: number, tracking: number): boolean {
  const before = stretch[at - 1];
  const glyph = stretch[at];
  if (glyph.spaces > 0 || inLeader(stretch, at - 1) !== inLeader(stretch, at)) return true;
  const gap = gapBetween(before, glyph) - tracking;
  if (gap > (glyph.hinted ? 0.11 : 0.2)) return true;
  if (glyph.object === before.object) return false;
  if (glyph.object.font.dingbats !== before.object.font.dingbats) return true;
  // A footnote's number must not lengthen the code or word that it follows; "m2" is whole.
  const raised =
    glyph.object.size < 0.85 * before.object.size && glyph.baseline < before.baseline - 0.15 * before.object.size;
  if (raised && /\d/.test(glyph.text) && !(before.text === 'm' && /[23]/.test(glyph.text))) return true;
  // The labels of small stands touch or overlap. A number that is merely drawn in two goes meets exactly, in short pieces.
  const [first, second] = [before.object.text, glyph.object.text];
  // So do a long name and the next cell.
  if (first.length > 8 && Math.abs(gap) > 0.02 && /\p{Ll}[\p{Lu}\d]/u.test(before.text + glyph.text)) return true;
  const shortest = Math.min(first.length, second.length);
  return shortest > 1 && LABEL.test(first) && LABEL.test(second) && (Math.abs(gap) > 0.05 || shortest > 2);
}

function isDot(glyph: Glyph | undefined): boolean {
  return glyph !== undefined && (glyph.text === '.' || glyph.text === '…' || glyph.text === '_');
}

/** Whether a glyph is part of a row of dots or underscores. The full stop of "Inc." is not, if it was drawn with its word. */
function inLeader(stretch: Glyph[], at: number): boolean {
  const glyph = stretch[at];
  if (!isDot(glyph)) return false;
  const [before, after]: (Glyph | undefined)[] = [stretch[at - 1], stretch[at + 1]];
  if (before?.text === glyph.text && glyph.spaces === 0) return true;
  const closesWord = before?.object === glyph.object && after?.object !== glyph.object;
  return after?.text === glyph.text && after.spaces === 0 && !closesWord;
}
