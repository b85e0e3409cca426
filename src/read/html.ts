import { isTag, isText, type ChildNode, type Element } from 'domhandler';
import { heading, paragraph, reading, textOf } from './blocks.ts';
import { layOut } from './grid.ts';
import { recordTable } from './html-records.ts';
import { children, descendants, parseMarkup } from './markup.ts';
import { STYLE_BY_EXAMPLE, printNumber } from './numbers.ts';
import type { Block, Reading } from './types.ts';

const names = (list: string): Set<string> => new Set(list.split(' '));
/** Code, and text that was taken back. What a page merely folds away is read: it is often a tab of the list. */
const SKIPPED = names('script style template title del xml iframe');
const BLOCKS = names(
  'address article aside blockquote body button caption center dd details div dl dt fieldset figcaption figure footer ' +
    'form header hr legend li main nav ol option p section summary td text th tr ul',
);

export function readHtml(html: string): Reading {
  const document = parseMarkup(html, 'html');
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
  let list: { count: number; type: string } | undefined;

  function flush(more: Block[] = []): void {
    if (line.trim()) {
      blocks.push(...paragraph(marker + line));
      marker = '';
    }
    line = '';
    for (const block of more) blocks.push(block);
  }

  function visit(node: ChildNode): void {
    if (isText(node)) line += node.data;
    if (!isTag(node) || SKIPPED.has(node.name)) return;
    if (node.name === 'br') flush();
    else if (node.name === 'img' || node.name === 'area') line += ` ${node.attribs.alt || node.attribs.title || ''} `;
    else if (/^h[1-6]$/.test(node.name)) flush(heading(textOf(blocksOf(node.children)), Number(node.name[1])));
    else if (node.name === 'pre') flush(linesOf(rawText(node)));
    else if (node.name === 'table' && holdsData(node)) flush(tableOf(node));
    else if (BLOCKS.has(node.name)) visitBlock(node);
    else node.children.forEach(visit);
  }

  function visitBlock(element: Element): void {
    const records = recordTable(element, (field) => textOf(blocksOf([field])));
    flush(records);
    if (records.length > 0) return;
    const outer = list;
    if (element.name === 'ul') list = undefined;
    if (element.name === 'ol') list = { count: Number(element.attribs.start ?? 1) - 1, type: element.attribs.type };
    if (element.name === 'li' && list) {
      list.count = Number(element.attribs.value) || list.count + 1;
      marker = `${printNumber(list.count, STYLE_BY_EXAMPLE[list.type])}. `;
    }
    element.children.forEach(visit);
    flush();
    if (element.name === 'li') marker = '';
    list = outer;
  }

  nodes.forEach(visit);
  flush();
  return blocks;
}

/** Mails and old pages use tables to place things. */
function holdsData(element: Element): boolean {
  const nests = ['table', 'h1', 'h2'].some((name) => descendants(element, name).length > 0);
  return element.attribs.role !== 'presentation' && !nests && descendants(element, 'tr').length > 1;
}

function tableOf(element: Element): Block[] {
  const cells = descendants(element, 'tr').map((row) =>
    children(row)
      .filter((cell) => !SKIPPED.has(cell.name))
      .map((cell) => ({
        blocks: blocksOf(cell.children),
        columns: Number(cell.attribs.colspan),
        rows: Number(cell.attribs.rowspan),
      })),
  );
  return [...blocksOf(children(element, 'caption')), ...layOut(cells)];
}

function linesOf(text: string): Block[] {
  return text.split('\n').flatMap((line) => paragraph(line));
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
