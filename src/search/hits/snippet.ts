import { fold } from '../../text/fold.ts';
import type { Mark, Marked, MarkKind } from '../types.ts';

const LENGTH = 240;
/** How much text comes before the first match, so that it is seen even where a narrow column cuts the snippet short. */
const LEAD = 50;
const WORTH: Record<MarkKind, number> = { identifier: 100, partial: 20, word: 1, synonym: 0.7, meaning: 0.01 };

/** The marks that fit in one snippet and say the most: different words count, and long ones and phrases more. */
function bestRun({ text, marks }: Marked): Mark[] {
  let [best, bestWorth]: [Mark[], number] = [[], 0];
  for (const [i, { start }] of marks.entries()) {
    const run = marks.slice(i, i + 20).filter((mark, j) => j === 0 || mark.end - start <= LENGTH - LEAD);
    const distinct = new Map(run.map((mark) => [fold(text.slice(mark.start, mark.end)), WORTH[mark.kind]]));
    const worth = [...distinct].reduce(
      (sum, [word, each]) => sum + each * (3 + word.length) * (word.includes(' ') ? 2 : 1),
      0,
    );
    if (worth > bestWorth) [best, bestWorth] = [run, worth];
  }
  return best;
}

/** The stretch of a text from `start` to `end`, with its marks, and an ellipsis where something is left out. */
export function excerpt({ text, marks }: Marked, start: number, end: number): Marked {
  const lead = start > 0 && !/(?:[.!?]\s|\n)$/.test(text.slice(0, start)) ? '… ' : '';
  const shift = lead.length - start;
  return {
    text: lead + text.slice(start, end).replace(/\s/g, ' ') + (end < text.length && text[end] !== '\n' ? ' …' : ''),
    marks: marks
      .filter((mark) => mark.start < end && mark.end > start)
      .map(({ kind, ...span }) => ({
        kind,
        start: Math.max(span.start, start) + shift,
        end: Math.min(span.end, end) + shift,
      })),
  };
}

/** About two lines around the best matches, starting at a sentence where one is near and never inside a word. */
export function snippetOf(marked: Marked): Marked {
  const { text } = marked;
  const run = bestRun(marked);
  const from = run.at(0)?.start ?? 0;
  const earliest = Math.max(0, from - LEAD * 2);
  const sentences = [...text.slice(earliest, from).matchAll(/[.!?]\s|[。\n]/g)];
  const sentence = sentences.at(-1);
  const byWord = from - LEAD + (text.slice(from - LEAD, from).indexOf(' ') + 1);
  const fitsWhole = text.length <= LENGTH && earliest === 0;
  const start = sentence && !fitsWhole ? earliest + sentence.index + sentence[0].length : earliest === 0 ? 0 : byWord;
  const least = Math.max(start + LENGTH, run.at(-1)?.end ?? 0);
  const space = text.slice(least, least + 30).search(/\s|$/);
  return excerpt(marked, start, Math.min(text.length, least + space));
}
