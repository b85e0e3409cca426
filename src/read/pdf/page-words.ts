import { fractionOf, turned, widthOf } from '../layout/geometry.ts';
import { mendHyphens } from '../layout/hyphens.ts';
import { runsOf } from '../layout/runs.ts';
import type { Rect } from '../layout/types.ts';
import type { PageWord } from '../types.ts';
import { overlaysOf, type Overlay } from './annotations.ts';
import type { PdfPage } from './document.ts';
import { byAngle, textOf, uprightRuns } from './page-text.ts';

/** Every word that is searchable on the page, where it is displayed. */
export function pageWordsOf(page: PdfPage): PageWord[] {
  const { words } = textOf(page);
  const place = (text: string, rect: Rect): PageWord => ({ text, box: fractionOf(page.bounds, rect) });
  const printed = byAngle(words).flatMap(([angle, some]) =>
    runsOf(some).map((run) =>
      run.words.filter((word) => !/^\.{4,}$/.test(word.text)).map((word) => place(word.text, turned(word, angle))),
    ),
  );
  const overlaid = overlaysOf(page, uprightRuns(words)).flatMap(spread);
  return [...mendHyphens(printed), ...overlaid.map(({ text, rect }) => place(text, rect))];
}

/** PDFium does not say where a field's or a comment's words are drawn. A comment's all share its box; a field's are spaced by their lengths. */
function spread(overlay: Overlay): { text: string; rect: Rect }[] {
  const { shown, left, part } = overlay;
  const oneLine = part === 'form' && overlay.bottom - overlay.top < 30;
  const letter = Math.min(widthOf(overlay) / shown.length, 6.5);
  return [...shown.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
    text,
    rect: oneLine
      ? { ...overlay, left: left + index * letter, right: left + (index + text.length + 0.5) * letter }
      : overlay,
  }));
}
