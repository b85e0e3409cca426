import { columnsOf, emOf, gapBetween, interleaved, isMarkers, isProse, sectionsOf, tableColumnsOf } from './columns.ts';
import { bandsOf, boundsOf, overlapAcross, share } from './geometry.ts';
import { takeIndexes } from './leaders.ts';
import { paragraphsOf } from './paragraphs.ts';
import { isWordy, runsOf } from './runs.ts';
import { isForm, tableOf } from './tables.ts';
import type { Draft, Rect, Run, Word } from './types.ts';

/** The share of the page's height, at each end, where running headers and footers stand. */
const MARGIN = 0.12;
/** Real layouts nest a few levels deep. Scattered labels nest without end, and are read line by line from here on. */
const DEEPEST = 12;

/**
 * Lays out a page's words, given in the order of drawing, as blocks in reading order.
 * `rules` gives the page's horizontal lines, and is called only where there may be a table.
 */
export function arrange(words: Word[], page: Rect, rules: () => Rect[] = () => []): Draft[] {
  const { indexes, rest } = takeIndexes(runsOf(words));
  const drafts = arrangeRegion(rest, rules, 0);
  for (const index of indexes) {
    const above = drafts.findLastIndex((draft) => draft.top < index.top && overlapAcross(draft, index) > 0);
    drafts.splice(above + 1, 0, index);
  }
  const margin = MARGIN * (page.bottom - page.top);
  for (const draft of drafts) {
    if (draft.kind !== 'text') continue;
    if (draft.bottom < page.top + margin) draft.margin = 'header';
    if (draft.top > page.bottom - margin) draft.margin = 'footer';
  }
  return drafts;
}

/** Cuts across the region into sections, and down each section at a gutter, until what is left is a table or one column. */
function arrangeRegion(runs: Run[], rules: () => Rect[], depth: number): Draft[] {
  const drafts: Draft[] = [];
  let flow: Run[] = [];
  for (const section of runs.length > 0 ? sectionsOf(runs) : []) {
    const split = depth < DEEPEST ? splitSection(section, rules, depth) : undefined;
    if (split) drafts.push(...paragraphsOf(flow), ...split);
    flow = split ? [] : flow.concat(section);
  }
  return drafts.concat(paragraphsOf(flow));
}

/** Undefined for a section that reads straight across. */
function splitSection(section: Run[], rules: () => Rect[], depth: number): Draft[] | undefined {
  const table = tableAmong(bandsOf(section), rules);
  if (table) return table;
  const columns = columnsOf(section);
  const cut = gutterToCut(columns);
  if (cut === undefined) return undefined;
  return [columns.slice(0, cut), columns.slice(cut)].flatMap((side) => arrangeRegion(side.flat(), rules, depth + 1));
}

/** A title above a table and a note below it fit between its gutters, but are not rows. */
function tableAmong(bands: Run[][], rules: () => Rect[]): Draft[] | undefined {
  const [first, last] = [bands.findIndex(isRow), bands.findLastIndex(isRow)];
  if (first === last) return undefined;
  let [start, end] = [first, last + 1];
  while (start > 0 && isNextLine(bands[start - 1], bands[start]) && first - start < 2) start--;
  while (end < bands.length && isNextLine(bands[end - 1], bands[end])) end++;
  const table = tableOf(tableColumnsOf(bands.slice(start, end)), rules);
  return table && [...paragraphsOf(bands.slice(0, start).flat()), table, ...paragraphsOf(bands.slice(end).flat())];
}

function isRow(band: Run[]): boolean {
  return band.length > 1;
}

/** Whether one band lies where a cell of the other would wrap to. */
function isNextLine(above: Run[], below: Run[]): boolean {
  const [{ size, bold }] = above;
  return gapBetween(above, below) < 0.6 * size && Math.abs(below[0].size - size) < 0.1 * size && below[0].bold === bold;
}

/** The number of columns to the left of the gutter that most surely parts two flows of text. */
function gutterToCut(columns: Run[][]): number | undefined {
  const em = emOf(columns.flat());
  let best: { cut: number; score: number } | undefined;
  for (let cut = 1; cut < columns.length; cut++) {
    const [left, right] = [columns[cut - 1], columns[cut]];
    const width = (boundsOf(right).left - boundsOf(left).right) / em;
    const prose = isProse(left) && (isProse(right) || isMarkers(right));
    const lines = Math.max(left.length, right.length);
    const figures = !isMarkers(right) && share(right, (run) => isWordy(run.text)) < 0.3;
    if (isMarkers(left) || isForm([left]) || figures || lines === 1 || (lines === 2 && width < 2)) continue;
    if (!prose && interleaved(left, right)) continue;
    const score = width + (prose ? 100 : 0);
    if (!best || score > best.score) best = { cut, score };
  }
  return best?.cut;
}
