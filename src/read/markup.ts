import { DomHandler, isTag, type Element, type ParentNode } from 'domhandler';
import { Parser } from 'htmlparser2';
import { Unreadable } from './failure.ts';
import { LIMITS } from './limits.ts';

class ShallowHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > LIMITS.markupDepth) {
      throw new Unreadable('limit', `This file nests its tags past the limit of ${LIMITS.markupDepth} deep.`);
    }
    super.onopentag(name, attributes);
  }
}

/** `closed` is called with each element as soon as it is whole. */
export function parseMarkup(text: string, language: 'html' | 'xml', closed?: (element: Element) => void): ParentNode {
  const handler = new ShallowHandler(null, null, closed);
  new Parser(handler, { xmlMode: language === 'xml' }).end(text);
  return handler.root;
}

/** Elements and attributes are looked up without their prefix, which is for each producer to choose. */
export function nameOf(element: Element): string {
  return element.name.slice(element.name.indexOf(':') + 1);
}

export function children(parent: ParentNode | undefined, name?: string): Element[] {
  return (parent?.children ?? []).filter(isTag).filter((element) => !name || nameOf(element) === name);
}

/** The first element along a path of names. */
export function child(parent: ParentNode | undefined, ...path: [string, ...string[]]): Element | undefined {
  let found: Element | undefined;
  for (const name of path) parent = found = children(parent, name)[0];
  return found;
}

/** The outermost elements of that name, in document order. */
export function descendants(parent: ParentNode | undefined, name: string): Element[] {
  return children(parent).flatMap((element) => (nameOf(element) === name ? element : descendants(element, name)));
}

export function attribute(element: Element | undefined, name: string): string | undefined {
  if (!element) return undefined;
  for (const key in element.attribs) if (key.endsWith(`:${name}`)) return element.attribs[key];
  return element.attribs[name];
}
