import type { Element } from 'domhandler';
import { heading, paragraph, placed, reading, textOf } from '../blocks.ts';
import { Unreadable } from '../failure.ts';
import { attribute, child, children, descendants, nameOf } from '../markup.ts';
import type { Block, Reading } from '../types.ts';
import { odfLists, type Lists } from './odf-lists.ts';
import { flow, inline, margins, story } from './odf-text.ts';
import { openPackage, type Package } from './package.ts';
import { pictureGaps, titleFirst } from './slides.ts';

/** Reads OpenDocument text and presentations. */
export async function readOdf(bytes: Uint8Array): Promise<Reading> {
  const file = await openPackage(bytes);
  const [content, styles] = [await file.xml('content.xml'), await file.xml('styles.xml')];
  const body = child(content, 'document-content', 'body');
  if (!body) throw new Unreadable('damaged', 'This file has lost its text. Get a fresh copy and add it again.');
  const lists = odfLists([styles, content]);
  const pages = children(child(body, 'presentation'), 'page');
  if (pages.length === 0) {
    return reading([...story(children(body), lists), ...(await charts(file, body, lists)), ...margins(styles, lists)]);
  }

  const slides: Block[][] = [];
  const pictures: number[] = [];
  for (const page of pages) {
    const slide = slides.length + 1;
    const shapes = children(page).flatMap((shape) => slideShape(shape, lists));
    const blocks = [...titleFirst(shapes), ...(await charts(file, page, lists))];
    if (blocks.every(({ place }) => place.part === 'notes') && descendants(page, 'image').length > 0)
      pictures.push(slide);
    slides.push(placed(blocks, { slide }));
  }
  const footers = descendants(body, 'footer-decl').flatMap((footer) => paragraph(inline(footer)));
  return reading([...slides.flat(), ...placed(footers, { part: 'footer' })], pictureGaps(pictures));
}

function slideShape(shape: Element, lists: Lists): Block[] {
  const name = nameOf(shape);
  if (name === 'g') return children(shape).flatMap((inner) => slideShape(inner, lists));
  const blocks = flow(name === 'notes' ? descendants(shape, 'text-box') : children(shape), lists, true);
  if (name === 'notes' || name === 'annotation') return placed(blocks, { part: name === 'notes' ? name : 'comment' });
  return attribute(shape, 'class') === 'title' ? heading(textOf(blocks), 1) : blocks;
}

/** A chart is a document of its own in a folder of the package, with its titles and a table of its values. */
async function charts(file: Package, parent: Element, lists: Lists): Promise<Block[]> {
  const blocks: Block[][] = [];
  for (const object of descendants(parent, 'object')) {
    const folder = attribute(object, 'href')?.replace(/^\.\/|\/$/g, '');
    const body = child(await file.xml(`${folder}/content.xml`), 'document-content', 'body');
    blocks.push(placed(flow(children(body), lists), { part: 'chart' }));
  }
  return blocks.flat();
}
