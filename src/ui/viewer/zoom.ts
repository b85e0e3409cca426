import type { Highlight } from './highlights.ts';

/** As multiples of the pane's width. */
export const ZOOMS = [1, 1.25, 1.5, 2, 3, 4, 6, 8];
/** Letter heights, in CSS pixels. */
const LEGIBLE = 7;
const COMFORTABLE = 13;

/** Close enough to read a stand's number, and still to see its neighbours. An ordinary page is shown whole. */
export function zoomFor(
  { text, box, kind }: Highlight,
  page: { width: number; height: number },
  isPlan: boolean,
): number {
  // A word that runs down the page is as wide as its letters are high.
  const letters = Math.min(box.height * page.height, text.length > 2 ? box.width * page.width : Infinity);
  const least = isPlan && kind === 'identifier' ? 2 : 1;
  if (letters >= LEGIBLE && least === 1) return 1;
  return ZOOMS.find((zoom) => zoom >= least && letters * zoom >= COMFORTABLE) ?? ZOOMS[ZOOMS.length - 1];
}
