import type { Element, ParentNode } from 'domhandler';
import { attribute, children, descendants } from '../markup.ts';
import { STYLE_BY_EXAMPLE, nextNumber, type ListLevel } from '../numbers.ts';

/** A running list. Its nested lists share it. */
export interface List {
  levels: (ListLevel | undefined)[];
  counts: number[];
}

export interface Lists {
  /** The numbering of headings. */
  outline: List;
  /** Starts the list of an outermost `text:list`, or takes up the one that it continues. */
  open(element: Element): List;
}

const DEEPEST = 9;

export function odfLists(parts: ParentNode[]): Lists {
  const all = (name: string): Element[] => parts.flatMap((part) => descendants(part, name));
  const styles = new Map(all('list-style').map((style) => [attribute(style, 'name'), levelsOf(style)]));
  const byId = new Map<string, List>();
  const lastByStyle = new Map<string | undefined, List>();
  return {
    outline: { levels: levelsOf(all('outline-style')[0]), counts: [] },
    open(element) {
      const style = attribute(element, 'style-name');
      const continued =
        byId.get(attribute(element, 'continue-list') ?? '') ??
        (attribute(element, 'continue-numbering') === 'true' ? lastByStyle.get(style) : undefined);
      const list = { levels: styles.get(style) ?? [], counts: continued?.counts ?? [] };
      if (element.attribs['xml:id']) byId.set(element.attribs['xml:id'], list);
      lastByStyle.set(style, list);
      return list;
    },
  };
}

/** Counts a list item or a heading, and prints its number. */
export function numberOf(item: Element, list: List, depth: number): string {
  if (!(depth >= 0 && depth < DEEPEST)) return '';
  const restart = attribute(item, 'start-value');
  if (restart) list.counts[depth] = Number(restart) - 1;
  return nextNumber(list.counts, list.levels, depth);
}

function levelsOf(style: Element | undefined): List['levels'] {
  const levels: List['levels'] = [];
  for (const element of children(style)) {
    const level = Number(attribute(element, 'level'));
    const numbers = STYLE_BY_EXAMPLE[attribute(element, 'num-format') ?? ''];
    if (!numbers || !(level <= DEEPEST)) continue;
    const shown = Math.min(Number(attribute(element, 'display-levels') ?? 1), level);
    const counts = Array.from({ length: shown }, (_, index) => `%${level - shown + index + 1}`).join('.');
    levels[level - 1] = {
      template: (attribute(element, 'num-prefix') ?? '') + counts + (attribute(element, 'num-suffix') ?? ''),
      style: numbers,
      start: Number(attribute(element, 'start-value') ?? 1),
    };
  }
  return levels;
}
