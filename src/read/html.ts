import { isTag, isText, type ChildNode, type Element } from 'domhandler';
import { parseDocument } from 'htmlparser2';
import { heading, paragraph, reading, table, textOf } from './blocks.ts';
import { layOut } from './grid.ts';
import { children, descendants } from './markup.ts';
import { printNumber, type NumberStyle } from './numbers.ts';
import type { Block, Reading } from './types.ts';

const names = (list: string): Set<string> => new Set(list.split(' '));
/** Code, and text that was taken back. What a page merely folds away is read: it is often a tab of the list. */
const SKIPPED = names('script style template title del xml iframe');
const BLOCKS = names(
  'address article aside blockquote body button caption center dd details div dl dt fieldset figcaption figure footer ' +
    'form header hr legend li main nav ol option p section summary td text th tr ul',
);
const LIST_STYLES: Record<string, NumberStyle> = { a: 'lowerAlpha', A: 'upperAlpha', i: 'lowerRoman', I: 'upperRoman' };

export function readHtml(html: string): Reading {
  const document = parseDocument(html);
  const blocks = blocksOf(document.children);
  const title = descendants(document, 'title').find((element) => !isInside(element, 'svg'));
  const [named] = heading(textOf(blocksOf(title?.children ?? [])), 1);
  const repeated = named && blocks.some((block) => block.kind === 'heading' && block.text === textOf([named]));
  return reading(named && !repeated ? [named, ...blocks] : blocks);
}

function blocksOf(nodes: ChildNode[]): Block[] {
  const blocks: Block[] = [];
  let line = '';
  /** A list item's number, which waits for the item's first words. */
  let marker = '';

  function flush(...more: Block[][]): void {
    if (line.trim()) {
      blocks.push(...paragraph(marker + line));
      marker = '';
    }
    line = '';
    for (const block of more.flat()) blocks.push(block);
  }

  function visit(node: ChildNode): void {
    if (isText(node)) line += node.data;
    if (!isTag(node) || SKIPPED.has(node.name)) return;
    if (node.name === 'br') flush();
    else if (node.name === 'img' || node.name === 'area') line += ` ${node.attribs.alt || node.attribs.title || ''} `;
    else if (/^h[1-6]$/.test(node.name)) flush(heading(textOf(blocksOf(node.children)), Number(node.name[1])));
    else if (node.name === 'pre')
      flush(
        ...rawText(node)
          .split('\n')
          .map((text) => paragraph(text)),
      );
    else if (node.name === 'table' && holdsData(node)) flush(tableOf(node));
    else if (BLOCKS.has(node.name)) {
      flush();
      if (node.name === 'ol') numberItems(node);
      if (numbers.has(node)) marker = `${numbers.get(node)}. `;
      node.children.forEach(visit);
      flush();
      if (numbers.has(node)) marker = '';
    } else node.children.forEach(visit);
  }

  const numbers = new Map<Element, string>();
  function numberItems(list: Element): void {
    let value = Number(list.attribs.start ?? 1) - 1;
    for (const item of children(list, 'li')) {
      value = Number(item.attribs.value) || value + 1;
      numbers.set(item, printNumber(value, LIST_STYLES[list.attribs.type]));
    }
  }

  nodes.forEach(visit);
  flush();
  return blocks;
}

/** Mails and old pages use tables to place things: those hold other tables or headings, or have one row or column. */
function holdsData(element: Element): boolean {
  const rows = descendants(element, 'tr');
  const nests = ['table', 'h1', 'h2'].some((name) => descendants(element, name).length > 0);
  const wide = rows.some((row) => children(row).length > 1);
  return element.attribs.role !== 'presentation' && !nests && rows.length > 1 && wide;
}

function tableOf(element: Element): Block[] {
  const cells = descendants(element, 'tr').map((row) =>
    children(row)
      .filter((cell) => !SKIPPED.has(cell.name))
      .map((cell) => ({
        text: textOf(blocksOf(cell.children)),
        columns: Number(cell.attribs.colspan),
        rows: Number(cell.attribs.rowspan),
      })),
  );
  return [...blocksOf(children(element, 'caption')), ...table(layOut(cells))];
}

function rawText(node: ChildNode): string {
  if (isText(node)) return node.data;
  if (!isTag(node)) return '';
  return node.name === 'br' ? '\n' : node.children.map(rawText).join('');
}

function isInside(element: Element, name: string): boolean {
  const { parent } = element;
  return parent !== null && isTag(parent) && (parent.name === name || isInside(parent, name));
}
