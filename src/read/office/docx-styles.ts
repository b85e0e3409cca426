import type { Element, ParentNode } from 'domhandler';
import { attribute, child, children, descendants } from '../markup.ts';
import { nextNumber, type ListLevel, type NumberStyle } from '../numbers.ts';

/** What Word prints from a paragraph's properties and stores nowhere as text. */
export interface WordStyles {
  headingLevel(properties: Element | undefined): number | undefined;
  /** Counts the paragraph, so call it once for each, in order. Empty for a bullet or no list. */
  number(properties: Element | undefined): string;
}

const NUMBER_STYLES: Record<string, NumberStyle> = {
  decimalZero: 'decimalZero',
  lowerLetter: 'lowerAlpha',
  upperLetter: 'upperAlpha',
  lowerRoman: 'lowerRoman',
  upperRoman: 'upperRoman',
};
const LEVELS = 9;

export function valueAt(parent: Element | undefined, ...path: [string, ...string[]]): string | undefined {
  return attribute(child(parent, ...path), 'val');
}

export function wordStyles(stylesPart: ParentNode, numberingPart: ParentNode): WordStyles {
  const styles = byAttribute(descendants(stylesPart, 'style'), 'styleId');
  const lists = byAttribute(descendants(numberingPart, 'num'), 'numId');
  const definitions = byAttribute(descendants(numberingPart, 'abstractNum'), 'abstractNumId');
  /** Lists that share a definition share their count, unless one restarts it. */
  const counts = new Map<Element | undefined, number[]>();
  const restarted = new Set<Element>();

  function ancestry(properties: Element | undefined): Element[] {
    const chain: Element[] = [];
    let style = styles.get(valueAt(properties, 'pStyle'));
    for (; style && !chain.includes(style); style = styles.get(valueAt(style, 'basedOn'))) chain.push(style);
    return chain;
  }

  function inherited(properties: Element | undefined, ...path: [string, ...string[]]): string | undefined {
    const all = [properties, ...ancestry(properties).map((style) => child(style, 'pPr'))];
    return all.map((one) => valueAt(one, ...path)).find((value) => value !== undefined);
  }

  function definitionOf(list: Element | undefined): Element | undefined {
    const own = definitions.get(valueAt(list, 'abstractNumId'));
    const linked = lists.get(valueAt(styles.get(valueAt(own, 'numStyleLink')), 'pPr', 'numPr', 'numId'));
    return definitions.get(valueAt(linked, 'abstractNumId')) ?? own;
  }

  return {
    headingLevel(properties) {
      const named = /^(?:title|heading (\d))$/i.exec(valueAt(ancestry(properties)[0], 'name') ?? '');
      const level = named ? Number(named[1] ?? 1) : Number(inherited(properties, 'outlineLvl')) + 1;
      return level <= LEVELS ? level : undefined;
    },

    number(properties) {
      const list = lists.get(inherited(properties, 'numPr', 'numId'));
      if (!list) return '';
      const definition = definitionOf(list);
      const own = byAttribute(children(definition, 'lvl'), 'ilvl');
      const overrides = byAttribute(children(list, 'lvlOverride'), 'ilvl');
      const elements = Array.from({ length: LEVELS }, (_, n) => child(overrides.get(`${n}`), 'lvl') ?? own.get(`${n}`));
      const style = valueAt(properties, 'pStyle');
      const linkedDepth = style ? elements.findIndex((level) => valueAt(level, 'pStyle') === style) : 0;
      const depth = Number(inherited(properties, 'numPr', 'ilvl') ?? Math.max(linkedDepth, 0));
      if (!elements[depth]) return '';

      const count = counts.get(definition) ?? [];
      counts.set(definition, count);
      const override = overrides.get(`${depth}`);
      const restart = valueAt(override, 'startOverride');
      if (override && restart && !restarted.has(override)) {
        restarted.add(override);
        count[depth] = Number(restart) - 1;
      }
      const legal = child(elements[depth], 'isLgl') !== undefined;
      return nextNumber(
        count,
        elements.map((level) => listLevel(level, legal)),
        depth,
      );
    },
  };
}

/** In legal numbering, section 1 of Article IV is 4.1. */
function listLevel(level: Element | undefined, legal: boolean): ListLevel {
  const format = valueAt(level, 'numFmt') ?? '';
  return {
    template: format === 'bullet' ? '' : (valueAt(level, 'lvlText') ?? ''),
    style: legal && format !== 'decimalZero' ? 'decimal' : (NUMBER_STYLES[format] ?? 'decimal'),
    start: Number(valueAt(level, 'start') ?? 0),
  };
}

function byAttribute(elements: Element[], name: string): Map<string | undefined, Element> {
  return new Map(elements.map((element) => [attribute(element, name) ?? '', element]));
}
