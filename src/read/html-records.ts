import { isText, type Element } from 'domhandler';
import { textContent } from 'domutils';
import { table } from './blocks.ts';
import { children } from './markup.ts';
import type { Block } from './types.ts';

const FEWEST_RECORDS = 5;
const MOST_FIELDS = 20;

/**
 * Exhibitor directories are rarely marked up as tables. They repeat one element, whose parts are told apart by their
 * classes. Such a list becomes a table headed by the class names; anything less regular gives nothing.
 */
export function recordTable(list: Element, read: (field: Element) => string): Block[] {
  const items = children(list);
  const alike = items.length >= FEWEST_RECORDS && items.every(({ name }) => name === items[0].name);
  if (!alike || hasOwnText(list) || items.some(hasOwnText)) return [];

  const records = items.map((item) => children(item).flatMap(fieldsOf));
  const regular = (fields: Element[]): boolean =>
    fields.length >= 2 && fields.every(keyOf) && new Set(fields.map(keyOf)).size === fields.length;
  const headings = [...new Set(records.flat().map(keyOf))];
  if (headings.length > MOST_FIELDS || records.filter(regular).length < 0.9 * records.length) return [];

  const rows = records.map((fields) => ({
    cells: headings.map((key) =>
      fields
        .filter((field) => keyOf(field) === key)
        .map(read)
        .join(' '),
    ),
  }));
  return table(rows, {}, headings);
}

/** The innermost classed elements that together hold all of an element's text. */
function fieldsOf(element: Element): Element[] {
  if (!textContent(element).trim()) return [];
  const inner = hasOwnText(element) ? [] : children(element).flatMap(fieldsOf);
  return inner.length > 0 && inner.every(keyOf) ? inner : [element];
}

function keyOf(field: Element): string {
  return field.attribs.class?.trim().split(/\s+/)[0] ?? '';
}

function hasOwnText(element: Element): boolean {
  return element.children.some((node) => isText(node) && node.data.trim());
}
