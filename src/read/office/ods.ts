import type { Element } from 'domhandler';
import { placed, reading, textOf } from '../blocks.ts';
import { attribute, children, descendants, nameOf, parseMarkup } from '../markup.ts';
import type { Block, Reading } from '../types.ts';
import { odfLists, type Lists } from './odf-lists.ts';
import { asides, flow, margins } from './odf-text.ts';
import { openPackage } from './package.ts';
import { Sheet, inFull } from './sheet.ts';

/** Reads an OpenDocument spreadsheet, which stores each cell's text as it is shown. */
export async function readOds(bytes: Uint8Array): Promise<Reading> {
  const file = await openPackage(bytes);
  const styles = await file.xml('styles.xml');
  const lists = odfLists([styles]);
  const blocks: Block[][] = [];
  let open: { sheet: Sheet; row: number } | undefined;

  // Rows are taken as they close, so that a long sheet is never held as a tree.
  parseMarkup(await file.text('content.xml'), 'xml', (element) => {
    if (nameOf(element) === 'table-row') {
      open ??= { sheet: new Sheet(sheetName(element)), row: 1 };
      open.row += addRow(element, open.sheet, open.row, lists);
    } else if (nameOf(element) === 'table') {
      const boxes = asides(element, lists).filter(({ place }) => place.part === 'text box');
      blocks.push(open?.sheet.blocks() ?? [], placed(boxes, { sheet: sheetName(element) }));
      open = undefined;
    }
  });
  // Unused page styles hold placeholders such as "???" and "00/00/0000".
  return reading([...blocks.flat(), ...margins(styles, lists).filter((block) => /\p{L}/u.test(textOf([block])))]);
}

function sheetName(element: Element): string | undefined {
  return nameOf(element) === 'table' ? attribute(element, 'name') : sheetName(element.parent as Element);
}

/** Returns how many rows the element stands for, and empties it of all but its drawings. */
function addRow(element: Element, sheet: Sheet, first: number, lists: Lists): number {
  const count = (cell: Element, name: string): number => Math.max(Number(attribute(cell, `number-${name}`)) || 1, 1);
  const rows = count(element, 'rows-repeated');
  let column = 0;
  for (const cell of children(element)) {
    const columns = count(cell, 'columns-repeated');
    const text = cellText(cell, lists);
    for (let n = 0; text && n < rows * columns; n++)
      sheet.set(first + Math.floor(n / columns), column + (n % columns), text);
    if (count(cell, 'rows-spanned') > 1) sheet.merge(first, column, first + count(cell, 'rows-spanned') - 1);
    for (const note of children(cell, 'annotation')) sheet.comment(first, textOf(flow(children(note), lists)));
    column += columns;
  }
  element.children = [...descendants(element, 'text-box'), ...descendants(element, 'custom-shape')];
  for (const node of element.children) node.prev = node.next = null;
  return rows;
}

function cellText(cell: Element, lists: Lists): string {
  const shown = textOf(flow(children(cell, 'p'), lists));
  const date = attribute(cell, 'date-value');
  if (date) return date.slice(0, /\d:\d/.test(shown) ? 16 : 10).replace('T', ' ');
  const value = attribute(cell, 'value') ?? '';
  return /E\+\d/.test(shown) ? inFull(Number(value), shown) : shown || value;
}
