import type { Element, ParentNode } from 'domhandler';
import { textContent } from 'domutils';
import { paragraph, placed, table } from '../blocks.ts';
import { layOut } from '../grid.ts';
import { attribute, child, children, descendants, nameOf } from '../markup.ts';
import { printNumber, type NumberStyle } from '../numbers.ts';
import type { Block, Reading } from '../types.ts';
import type { Package, Relation } from './package.ts';

// DrawingML: the shapes, tables, charts and diagrams that Word, Excel and PowerPoint share.

const AUTO_NUMBERS: Record<string, NumberStyle> = {
  alphaLc: 'lowerAlpha',
  alphaUc: 'upperAlpha',
  romanLc: 'lowerRoman',
  romanUc: 'upperRoman',
};

/** The paragraphs anywhere under an element. */
export function drawnText(element: ParentNode | undefined): Block[] {
  const counts: number[] = [];
  return descendants(element, 'p').flatMap((p) => {
    const runs = children(p).map((run) => (nameOf(run) === 'br' ? ' ' : textContent(children(run, 't'))));
    if (!runs.join('').trim()) return [];
    const depth = Number(attribute(child(p, 'pPr'), 'lvl') ?? 0) % 10;
    const numbered = child(p, 'pPr', 'buAutoNum');
    counts.length = numbered ? depth + 1 : depth;
    if (!numbered) return paragraph(runs.join(''));
    counts[depth] = (counts[depth] ?? Number(attribute(numbered, 'startAt') ?? 1) - 1) + 1;
    const style = AUTO_NUMBERS[attribute(numbered, 'type')?.slice(0, 7) ?? ''];
    return paragraph(`${printNumber(counts[depth], style)}. ${runs.join('')}`);
  });
}

export function drawnTable(element: Element): Block[] {
  const covered = (cell: Element): boolean => ['hMerge', 'vMerge'].some((name) => /1|true/.test(cell.attribs[name]));
  return layOut(
    children(element, 'tr').map((row) =>
      children(row, 'tc')
        .filter((cell) => !covered(cell))
        .map((cell) => ({
          blocks: drawnText(cell),
          columns: Number(cell.attribs.gridSpan),
          rows: Number(cell.attribs.rowSpan),
        })),
    ),
  );
}

/** The charts and diagrams among a part's relations. A workbook's charts repeat its cells, so it asks for titles alone. */
export async function figures(file: Package, relations: Relation[], charts: 'titles' | 'data'): Promise<Block[]> {
  const blocks: Block[][] = [];
  for (const { type, path } of relations) {
    if (type === 'diagramData') blocks.push(placed(drawnText(await file.xml(path)), { part: 'text box' }));
    if (type !== 'chart' && type !== 'chartEx') continue;
    const chart = await file.xml(path);
    const titles = descendants(chart, 'title').flatMap(drawnText);
    blocks.push(placed(charts === 'data' ? [...titles, ...seriesTable(chart)] : titles, { part: 'chart' }));
  }
  return blocks.flat();
}

/** Files inside a document are not read, and the person should know. */
export function embeddedFileGaps(file: Package, relations: Relation[]): Reading['gaps'] {
  const embedded = relations.some(
    ({ type, path }) => /^(oleObject|package)$/.test(type) && file.paths.includes(path.toLowerCase()),
  );
  return embedded
    ? [{ reason: 'A file that is embedded in this one was not read. Save it separately and add it.' }]
    : [];
}

/** The values that a chart was last drawn from: a row for each category, a column for each series. */
function seriesTable(chart: ParentNode): Block[] {
  const series = descendants(chart, 'ser');
  const rows = new Map<string, string[]>([
    ['names', ['', ...series.map((one) => textContent(descendants(child(one, 'tx'), 'v')))]],
  ]);
  series.forEach((one, index) => {
    for (const [name, column] of Object.entries({ cat: 0, xVal: 0, val: index + 1, yVal: index + 1 })) {
      for (const point of descendants(child(one, name), 'pt')) {
        const cells = rows.get(point.attribs.idx) ?? new Array<string>(series.length + 1).fill('');
        cells[column] ||= textContent(children(point, 'v')).replace(/^-?\d+\.\d{10,}$/, (long) =>
          String(+(+long).toPrecision(10)),
        );
        rows.set(point.attribs.idx, cells);
      }
    }
  });
  return table([...rows.values()].map((cells) => ({ cells })));
}
