import { isTag, type Element, type ParentNode } from 'domhandler';
import { parseDocument } from 'htmlparser2';

/** Parses XML. Elements are looked up without their prefix, which is for each producer to choose. */
export function parseXml(text: string): ParentNode {
  return parseDocument(text, { xmlMode: true });
}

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
