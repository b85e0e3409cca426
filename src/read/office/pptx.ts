import type { Element, ParentNode } from 'domhandler';
import { textContent } from 'domutils';
import { heading, paragraph, placed, reading, textOf, withoutRepeatedMargins } from '../blocks.ts';
import { Unreadable } from '../failure.ts';
import { attribute, child, children, descendants, nameOf } from '../markup.ts';
import type { Block, Reading } from '../types.ts';
import { drawnTable, drawnText, embeddedFileGaps, figures } from './drawing.ts';
import { mainPart, openPackage, type Relation } from './package.ts';
import { pictureGaps, titleFirst } from './slides.ts';

/** Slides are numbered in the order of the show, which is not the order of their parts' names. */
export async function readPptx(bytes: Uint8Array): Promise<Reading> {
  const file = await openPackage(bytes);
  const main = await mainPart(file);
  const paths = new Map((await file.related(main)).map(({ id, path }) => [id, path]));
  const slides: Block[][] = [];
  const everyRelation: Relation[] = [];
  const pictures: number[] = [];

  for (const reference of descendants(child(await file.xml(main), 'presentation', 'sldIdLst'), 'sldId')) {
    const slide = slides.length + 1;
    const path = paths.get(attribute(reference, 'id') ?? '') ?? '';
    const tree = child(await file.xml(path), 'sld');
    if (!tree) throw new Unreadable('damaged', `Slide ${slide} is missing. Get a fresh copy and add it again.`);
    const relations = await file.related(path);
    const blocks = [...titleFirst(shapes(tree)), ...(await figures(file, relations, 'data'))];
    if (blocks.length === 0 && descendants(tree, 'pic').length > 0) pictures.push(slide);
    for (const { type, path } of relations) {
      if (type === 'notesSlide') blocks.push(...placed(notes(await file.xml(path)), { part: 'notes' }));
      if (type === 'comments') blocks.push(...placed(comments(await file.xml(path)), { part: 'comment' }));
    }
    slides.push(placed(blocks, { slide }));
    everyRelation.push(...relations);
  }
  const gaps = [...pictureGaps(pictures), ...embeddedFileGaps(file, everyRelation)];
  return reading(withoutRepeatedMargins(slides.flat()), gaps);
}

function shapes(parent: ParentNode): Block[] {
  return children(parent).flatMap((element) => {
    const name = nameOf(element);
    if (name === 'Fallback') return [];
    if (name === 'tbl') return drawnTable(element);
    if (name !== 'sp') return shapes(element);
    const role = roleOf(element);
    if (role === 'title' || role === 'ctrTitle') return heading(textOf(drawnText(element)), 1);
    if (role === 'ftr' || role === 'dt') return placed(drawnText(element), { part: 'footer' });
    return role === 'sldNum' ? [] : drawnText(element);
  });
}

function roleOf(shape: Element): string | undefined {
  return attribute(child(shape, 'nvSpPr', 'nvPr', 'ph'), 'type');
}

function notes(page: ParentNode): Block[] {
  return descendants(page, 'sp')
    .filter((shape) => (roleOf(shape) ?? 'body') === 'body')
    .flatMap(drawnText);
}

/** Older comments are plain text; threaded ones are drawn text. */
function comments(part: ParentNode): Block[] {
  return descendants(part, 'cm').flatMap((comment) => [
    ...paragraph(textContent(children(comment, 'text'))),
    ...drawnText(comment),
  ]);
}
