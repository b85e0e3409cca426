import { textContent } from 'domutils';
import { paragraph, placed } from '../blocks.ts';
import { attribute, children, descendants, parseMarkup } from '../markup.ts';
import type { Block, Reading } from '../types.ts';
import { drawnText, embeddedFileGaps, figures } from './drawing.ts';
import { mainPart, type Package, type Relation } from './package.ts';

/** A font, a colour, a size, or one letter for a section, a style or a field such as the page number. */
const MARGIN_CODE = /&(?:"[^"]*"|K[\dA-F+-]{6}|\d+|[^&])|&(&)/g;
/** A cell with a formula and no result. */
const UNCALCULATED = /(<\/f>|<f\b[^>]*\/>)(<v ?\/>|<v><\/v>)?<\/c>/g;

/** What SheetJS leaves out of a workbook: text boxes, chart titles, headers and footers. */
export async function xlsxAsides(file: Package): Promise<Pick<Reading, 'blocks' | 'gaps'>> {
  const main = await mainPart(file);
  // A binary workbook (.xlsb) has no XML to look in.
  if (!main.endsWith('.xml')) return { blocks: [], gaps: [] };
  const paths = new Map((await file.related(main)).map(({ id, path }) => [id, path]));
  const blocks: Block[][] = [];
  const gaps: Reading['gaps'] = [];
  const everyRelation: Relation[] = [];

  for (const element of descendants(await file.xml(main), 'sheet')) {
    const sheet = attribute(element, 'name');
    const path = paths.get(attribute(element, 'id') ?? '') ?? '';
    const xml = await file.text(path);
    if (isUncalculated(xml)) {
      gaps.push({
        reason: `Formulas on sheet "${sheet}" have no saved results. Save the file from Excel and add it again.`,
      });
    }
    blocks.push(placed(margins(xml), { sheet }));
    const relations = await file.related(path);
    everyRelation.push(...relations);
    for (const drawing of relations.filter(({ type }) => type === 'drawing')) {
      const boxes = descendants(await file.xml(drawing.path), 'txBody').flatMap(drawnText);
      blocks.push(placed(boxes, { sheet, part: 'text box' }));
      blocks.push(placed(await figures(file, await file.related(drawing.path), 'titles'), { sheet }));
    }
  }
  return { blocks: blocks.flat(), gaps: [...gaps, ...embeddedFileGaps(file, everyRelation)] };
}

/** Programs that write formulas leave the calculating to Excel. A formula whose result is empty text is marked "str". */
function isUncalculated(xml: string): boolean {
  for (const { index } of xml.matchAll(UNCALCULATED)) {
    if (!xml.slice(xml.lastIndexOf('<c ', index), index).includes('t="str"')) return true;
  }
  return false;
}

function margins(xml: string): Block[] {
  const start = xml.lastIndexOf('<headerFooter');
  if (start < 0) return [];
  const [element] = children(parseMarkup(xml.slice(start), 'xml'));
  return children(element).flatMap((margin) =>
    printedMargin(textContent(margin), margin.name.endsWith('Header') ? 'header' : 'footer'),
  );
}

export function printedMargin(coded: string, part: 'header' | 'footer'): Block[] {
  const text = coded.replace(MARGIN_CODE, (code, ampersand?: string) => ampersand ?? (/^&[LCR]/.test(code) ? ' ' : ''));
  return paragraph(text, { part });
}
