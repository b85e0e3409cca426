import { table } from '../blocks.ts';
import type { Block, Place } from '../types.ts';
import { hyphenSettler } from './hyphens.ts';
import { runningText } from './running.ts';
import { BULLET, isWordy } from './runs.ts';
import type { Draft, TextDraft } from './types.ts';

/** Settles what only the whole document can: headings, running headers and footers, and line-end hyphens. Gives each page's blocks. */
export function toBlocks(pages: Draft[][], placeOf: (index: number) => Place): Block[][] {
  const drafts = pages.flat();
  const settle = hyphenSettler(() => drafts.map(textOf).join(' '));
  const body = bodyStyle(drafts);
  // A title that heads several slides is still their heading.
  const running = runningText(pages).filter(([first]) => first.size < 1.4 * body.size);
  const firsts = new Set<Draft>(running.map(([first]) => first));
  const repeats = new Set<Draft>(running.flatMap((occurrences) => occurrences.slice(1)));

  return pages.map((page, index) => {
    // The terms at the back of a brochure are in small print, and so are their headings.
    const prose = bodyStyle(page.filter((draft) => draft.kind === 'text' && draft.lines > 1));
    const local = prose.size > 0 && prose.size < body.size ? prose : body;
    return page.flatMap((draft, at): Block[] => {
      const place = placeOf(index);
      if (draft.kind === 'table') {
        const rows = draft.rows.map((cells) => ({ cells: cells.map(settle) }));
        return table(rows, place).map((block) => (draft.leaders ? { ...block, leaders: true } : block));
      }
      if (repeats.has(draft)) return [];
      const text = settle(draft.text);
      if (firsts.has(draft))
        return /\p{L}/u.test(text) ? [{ kind: 'paragraph', text, place: { ...place, part: draft.margin } }] : [];
      const level = headingLevel(draft, page.at(at + 1), body, local);
      return [level ? { kind: 'heading', level, text, place } : { kind: 'paragraph', text, place }];
    });
  });
}

function textOf(draft: Draft): string {
  return draft.kind === 'text' ? draft.text : draft.rows.flat().join(' ');
}

interface Style {
  size: number;
  bold: boolean;
}

/** The style of the middle character, when all of the text is sorted by size. */
function bodyStyle(drafts: Draft[]): Style {
  const texts = drafts.filter((draft) => draft.kind === 'text').sort((a, b) => a.size - b.size);
  const length = (some: TextDraft[]): number => some.reduce((sum, draft) => sum + draft.text.length, 0);
  const half = length(texts) / 2;
  let passed = 0;
  const middle = texts.find((draft) => (passed += draft.text.length) >= half);
  return { size: middle?.size ?? 0, bold: length(texts.filter((draft) => draft.bold)) > half };
}

function headingLevel(draft: TextDraft, next: Draft | undefined, body: Style, local: Style): number | undefined {
  const { text, size, bold, lines } = draft;
  if (lines > 3 || text.length > 120 || !isWordy(text) || BULLET.test(text) || /[,;。]$|\t/.test(text))
    return undefined;
  if (size >= 1.7 * body.size) return 1;
  const sentence = /^\p{Ll}/u.test(text) || (/\p{Ll}[.!]$/u.test(text) && text.length > 40);
  // A label on a plan or a chart has nothing under it to head.
  const heads = next !== undefined && next.top > draft.top && next.top - draft.bottom < 5 * size;
  if (sentence || !heads) return undefined;
  if (size >= 1.18 * body.size) return 2;
  const scale = size / local.size;
  const isCapitals = /^[^\p{Ll}]*\p{Lu}{4}[^\p{Ll}.]*$/u.test(text) && /\p{Ll}.{30}/u.test(textOf(next));
  const standsOut = (bold && !local.bold) || (isCapitals && lines === 1);
  return standsOut && scale > 0.95 && lines < 3 && !/: ./.test(text) ? 3 : undefined;
}
