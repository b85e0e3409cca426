import type { DrawnPage } from '../../library/api.ts';
import type { PageWord } from '../../read/types.ts';
import type { MarkKind } from '../../search/types.ts';

type Box = PageWord['box'];
type Words = DrawnPage['words'];

export interface Highlight {
  text: string;
  box: Box;
  /** `passage` shades the lines of a passage that was found by meaning, and so has no word to mark. */
  kind: MarkKind | 'passage';
  /** It lies in the passage that was asked for. */
  current: boolean;
}

/** A page's marks as boxes, neighbours joined. `passage` is the text of the passage in question, if it is on this page. */
export function highlightsOf(words: Words, passage?: string): Highlight[] {
  const [from, to] = passage === undefined ? [0, 0] : locate(words, passage);
  const shades = !words.slice(from, to).some((word) => word.mark);
  const highlights: Highlight[] = [];
  let open: Highlight | undefined;
  words.forEach(({ text, box, mark }, index) => {
    const current = index >= from && index < to;
    // The second half of a hyphenated word has no text of its own.
    const kind = (text ? mark : open?.kind) ?? (current && shades ? 'passage' : undefined);
    if (open && open.kind === kind && open.current === current && adjoins(open.box, box)) {
      Object.assign(open, { text: `${open.text} ${text}`, box: union(open.box, box) });
    } else {
      open = kind && { text, box, kind, current };
      if (open) highlights.push(open);
    }
  });
  return highlights;
}

/** The highlight to bring into view: the passage's identifier, if it has one. */
export function focusOf(highlights: Highlight[]): Highlight | undefined {
  const current = highlights.filter((highlight) => highlight.current);
  return current.find(({ kind }) => kind === 'identifier') ?? current.at(0);
}

/** In fractions of the page, once it has been given some clockwise quarter turns. */
export function centreOf({ box }: Highlight, turns: number): [x: number, y: number] {
  let [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  for (let turn = 0; turn < turns; turn++) [x, y] = [1 - y, x];
  return [x, y];
}

/** The stretch of a page's words that best matches a passage. Their orders may differ, so words are only counted. */
function locate(words: Words, passage: string): [from: number, to: number] {
  const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const tokens = passage.split(/\s+/).map(plain).filter(Boolean);
  const wanted = new Map<string, number>();
  for (const token of tokens) wanted.set(token, (wanted.get(token) ?? 0) + 1);
  // Scripts without spaces are cut into words differently on the page.
  const joined = tokens.join('');
  const keys = words.map(({ text }) => plain(text));
  const belongs = (key: string): boolean => wanted.has(key) || (key > '\u0e00' && joined.includes(key));
  const counted = keys.flatMap((key, index) => (key ? [index] : []));
  const length = Math.max(tokens.length, Math.ceil(joined.length / 15));

  const held = new Map<string, number>();
  /** What one more of a word adds to the window. A marked word outweighs all others, so that a window has a mark if any can. */
  const worth = (index: number, already: number): number => {
    const key = keys[index];
    if (!belongs(key)) return 0;
    return words[index].mark && already === 0 ? length : Number(already < (wanted.get(key) ?? 1));
  };
  let best = { score: 0, end: 0 };
  let score = 0;
  counted.forEach((index, position) => {
    if (position >= length) {
      const leaving = counted[position - length];
      const left = (held.get(keys[leaving]) ?? 1) - 1;
      held.set(keys[leaving], left);
      score -= worth(leaving, left);
    }
    const already = held.get(keys[index]) ?? 0;
    held.set(keys[index], already + 1);
    score += worth(index, already);
    if (score > best.score) best = { score, end: position + 1 };
  });
  const window = counted.slice(Math.max(0, best.end - length), best.end).filter((index) => belongs(keys[index]));
  return window.length > 0 ? [window[0], window[window.length - 1] + 1] : [0, 0];
}

function adjoins(a: Box, b: Box): boolean {
  const gap = Math.max(b.x - a.x - a.width, a.x - b.x - b.width);
  return Math.abs(a.y - b.y) < 0.5 * a.height && gap < 1.2 * a.height;
}

function union(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}
