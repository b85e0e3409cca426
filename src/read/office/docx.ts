import type { Element, ParentNode } from 'domhandler';
import { textContent } from 'domutils';
import { placed, reading, styledParagraph, withoutRepeatedMargins } from '../blocks.ts';
import { Unreadable } from '../failure.ts';
import { layOut, type SpanningCell } from '../grid.ts';
import { child, children, descendants, nameOf } from '../markup.ts';
import type { Block, Place, Reading } from '../types.ts';
import { valueAt, wordStyles, type WordStyles } from './docx-styles.ts';
import { embeddedFileGaps, figures } from './drawing.ts';
import { mainPart, openPackage } from './package.ts';

const SIDE_PARTS: Record<string, Place['part']> = {
  footnotes: 'footnote',
  endnotes: 'footnote',
  comments: 'comment',
  header: 'header',
  footer: 'footer',
};
/** Tracked deletions, the second copy of a drawing that older programs read, and properties, which hold tab stops. */
const SKIPPED = new Set(['del', 'moveFrom', 'Fallback', 'pPr', 'rPr', 'rt']);
const CHARACTERS: Record<string, string> = { tab: ' ', ptab: ' ', br: ' ', cr: ' ', noBreakHyphen: '-' };
/** Many documents mark headings by making them bold. These rank below every styled heading. */
const BOLD_HEADING = { level: 9, pattern: /^[^:]{2,80}[^.,;:]:?$/ };

/** Reads a Word document as it stands with every tracked change accepted. */
export async function readDocx(bytes: Uint8Array): Promise<Reading> {
  const file = await openPackage(bytes);
  const main = await mainPart(file);
  const relations = await file.related(main);
  const part = (type: string): Promise<ParentNode> => file.xml(relations.find((one) => one.type === type)?.path ?? '');
  const styles = wordStyles(await part('styles'), await part('numbering'));
  const body = child(await file.xml(main), 'document', 'body');
  if (!body) throw new Unreadable('damaged', 'This Word file has lost its text. Get a fresh copy and add it again.');

  const blocks = [story(body, styles), await figures(file, relations, 'data')];
  const gaps = embeddedFileGaps(file, relations);
  for (const { type, path } of relations) {
    if (SIDE_PARTS[type]) blocks.push(placed(story(await file.xml(path), styles), { part: SIDE_PARTS[type] }));
    if (type === 'aFChunk')
      gaps.push({ reason: 'An imported section was not read. Save the file from Word and add it again.' });
  }
  return reading(withoutRepeatedMargins(blocks.flat()), gaps);
}

/** A flow of text, with each text box after the paragraph or table that anchors it. */
function story(parent: ParentNode, styles: WordStyles): Block[] {
  return find(parent, 'p', 'tbl').flatMap((element) => [
    ...flow([element], styles),
    ...find(element, 'txbxContent').flatMap((box) => placed(story(box, styles), { part: 'text box' })),
  ]);
}

function flow(elements: Element[], styles: WordStyles): Block[] {
  return elements.flatMap((element) => (nameOf(element) === 'p' ? paragraphOf : tableOf)(element, styles));
}

/** The outermost elements of these names, through content controls and other wrappers. */
function find(parent: ParentNode, ...names: string[]): Element[] {
  return children(parent).flatMap((element) => {
    if (SKIPPED.has(nameOf(element))) return [];
    return names.includes(nameOf(element)) ? element : find(element, ...names);
  });
}

function paragraphOf(p: Element, styles: WordStyles): Block[] {
  const properties = child(p, 'pPr');
  const text = find(p, 't', 'txbxContent', ...Object.keys(CHARACTERS))
    .map((element) => (nameOf(element) === 't' ? textContent(element) : (CHARACTERS[nameOf(element)] ?? '')))
    .join('')
    .trim();
  // A deleted paragraph gives its number to the next; one that is merely empty keeps it.
  if (!text && ['del', 'moveFrom'].some((mark) => child(properties, 'rPr', mark))) return [];
  const number = styles.number(properties);
  const level =
    styles.headingLevel(properties) ?? (BOLD_HEADING.pattern.test(text) && isBold(p) ? BOLD_HEADING.level : undefined);
  return text ? styledParagraph(`${number} ${text}`, level) : [];
}

function isBold(p: Element): boolean {
  const runs = find(p, 'r').filter((run) => textContent(descendants(run, 't')).trim());
  return runs.every((run) => child(run, 'rPr', 'b') && !/^(0|false|off)$/.test(valueAt(run, 'rPr', 'b') ?? ''));
}

function tableOf(element: Element, styles: WordStyles): Block[] {
  /** By column, the cell that a vertical merge would continue. */
  const above = new Map<number, Required<SpanningCell>>();
  const rows = find(element, 'tr').filter((row) => !child(row, 'trPr', 'del'));
  return layOut(
    rows.map((row) => {
      let column = Number(valueAt(row, 'trPr', 'gridBefore') ?? 0);
      const cells: SpanningCell[] = column > 0 ? [{ blocks: [], columns: column }] : [];
      for (const source of find(row, 'tc')) {
        const columns = Number(valueAt(source, 'tcPr', 'gridSpan') ?? 1);
        const continues = child(source, 'tcPr', 'vMerge') && valueAt(source, 'tcPr', 'vMerge') !== 'restart';
        const merged = continues && above.get(column);
        if (merged) merged.rows++;
        else {
          const cell = { blocks: flow(find(source, 'p', 'tbl'), styles), columns, rows: 1 };
          above.set(column, cell);
          cells.push(cell);
        }
        column += columns;
      }
      return cells;
    }),
  );
}
