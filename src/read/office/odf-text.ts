import { isTag, isText, type Element, type ParentNode } from 'domhandler';
import { placed, styledParagraph, withoutRepeatedMargins } from '../blocks.ts';
import { layOut } from '../grid.ts';
import { attribute, children, descendants, nameOf } from '../markup.ts';
import type { Block, Place } from '../types.ts';
import { numberOf, type List, type Lists } from './odf-lists.ts';

// The text markup that OpenDocument's documents, presentations and spreadsheets share.

/** Text that hangs on the flow without being part of it. */
const ASIDES: Record<string, Place['part']> = {
  'note-body': 'footnote',
  annotation: 'comment',
  'text-box': 'text box',
  'custom-shape': 'text box',
  notes: 'notes',
};
/** Deleted text, the templates of indexes, pictures, and the marks and fields that only repeat a number or a name. */
const SKIPPED =
  /^(tracked-changes|.*-source|image|object|desc|note-citation|number|page-number|page-count|sheet-name)$/;
const SPACES = new Set(['s', 'tab', 'line-break']);
/** A table's empty edge is stored as one cell repeated to the end of the sheet. */
const MOST_REPEATS = 100;

/** A flow of text, with its notes, comments and text boxes after what anchors them. */
export function story(elements: Element[], lists: Lists): Block[] {
  return elements.flatMap((element) => {
    const name = nameOf(element);
    if (SKIPPED.test(name)) return [];
    if (ASIDES[name]) return placed(story(children(element), lists), { part: ASIDES[name] });
    if (!/^(p|h|list|table)$/.test(name)) return story(children(element), lists);
    return [...flow([element], lists), ...asides(element, lists)];
  });
}

export function asides(parent: Element, lists: Lists): Block[] {
  return children(parent).flatMap((element) => {
    if (SKIPPED.test(nameOf(element))) return [];
    return ASIDES[nameOf(element)] ? story([element], lists) : asides(element, lists);
  });
}

/** On a slide, text boxes are the main flow. */
export function flow(elements: Element[], lists: Lists, onSlide = false): Block[] {
  return elements.flatMap((element) => {
    const name = nameOf(element);
    if (SKIPPED.test(name) || (ASIDES[name] && !onSlide)) return [];
    if (name === 'p') return paragraphOf(element, '');
    if (name === 'h') return paragraphOf(element, numberOf(element, lists.outline, levelOf(element) - 1));
    if (name === 'list') return listOf(element, lists.open(element), 0, lists);
    return name === 'table' ? tableOf(element, lists) : flow(children(element), lists, onSlide);
  });
}

function levelOf(element: Element): number {
  return Number(attribute(element, 'outline-level') ?? 1);
}

function paragraphOf(element: Element, number: string): Block[] {
  const text = inline(element).trim();
  const title = attribute(element, 'style-name') === 'Title';
  return text
    ? styledParagraph(`${number} ${text}`, nameOf(element) === 'h' || title ? levelOf(element) : undefined)
    : [];
}

export function inline(element: Element): string {
  const texts = element.children.map((node) => {
    if (isText(node)) return node.data;
    if (!isTag(node) || SKIPPED.test(nameOf(node)) || ASIDES[nameOf(node)] || nameOf(node) === 'frame') return '';
    return SPACES.has(nameOf(node)) ? ' ' : inline(node);
  });
  return texts.join('');
}

function listOf(element: Element, list: List, depth: number, lists: Lists): Block[] {
  return children(element).flatMap((item) =>
    children(item).flatMap((inner, index) => {
      if (nameOf(inner) === 'list') return listOf(inner, list, depth + 1, lists);
      if (!/^[ph]$/.test(nameOf(inner))) return flow([inner], lists);
      const first =
        nameOf(item) === 'list-item' && children(item).findIndex((one) => nameOf(one) !== 'soft-page-break') === index;
      return paragraphOf(inner, first ? numberOf(item, list, depth) : '');
    }),
  );
}

function tableOf(element: Element, lists: Lists): Block[] {
  return layOut(
    descendants(element, 'table-row').map((row) =>
      children(row, 'table-cell').flatMap((cell) => {
        const repeats = Math.min(Number(attribute(cell, 'number-columns-repeated') ?? 1), MOST_REPEATS);
        const spanning = {
          blocks: flow(children(cell), lists),
          columns: Number(attribute(cell, 'number-columns-spanned')),
          rows: Number(attribute(cell, 'number-rows-spanned')),
        };
        return Array.from({ length: repeats }, () => spanning);
      }),
    ),
  );
}

export function margins(styles: ParentNode, lists: Lists): Block[] {
  const blocks = descendants(styles, 'master-page')
    .flatMap((page) => children(page))
    .flatMap((margin) => {
      const part = (['header', 'footer'] as const).find((side) => nameOf(margin).startsWith(side));
      return part && attribute(margin, 'display') !== 'false' ? placed(story(children(margin), lists), { part }) : [];
    });
  return withoutRepeatedMargins(blocks);
}
