import type { Line } from 'tesseract.js';
import { busiestSquare, turn, type Grey } from './grey.ts';
import { readLines } from './tesseract.ts';

/** About two inches: a few words on each of a dozen lines. */
const SAMPLE_PIXELS = 600;
/** Letters in confident words that no wrong rotation gives by chance. */
const CONVINCING = 25;

/**
 * Reads a picture at the rotation that makes sense of it, in clockwise quarter turns.
 * Tesseract's own detector needs a second engine and four times the data, and gives up on short pages.
 */
export async function readUpright(picture: Grey): Promise<{ quarters: number; lines: Line[] }> {
  const sample = busiestSquare(picture, SAMPLE_PIXELS);
  const sampled = await bestTurn((quarters) => readLines(turn(sample, quarters), 'block'));
  if (!convinces(sampled.lines)) return bestTurn((quarters) => readLines(turn(picture, quarters), 'scattered'));
  return { quarters: sampled.quarters, lines: await readLines(turn(picture, sampled.quarters), 'page') };
}

async function bestTurn(read: (quarters: number) => Promise<Line[]>): Promise<{ quarters: number; lines: Line[] }> {
  let best = { quarters: 0, lines: await read(0) };
  for (const quarters of [2, 1, 3]) {
    if (convinces(best.lines)) break;
    const lines = await read(quarters);
    if (confidentLetters(lines) > confidentLetters(best.lines)) best = { quarters, lines };
  }
  return best;
}

function convinces(lines: Line[]): boolean {
  const letters = lines.reduce((sum, line) => sum + line.text.replace(/\s/g, '').length, 0);
  return confidentLetters(lines) >= Math.max(CONVINCING, 0.35 * letters);
}

/** Tesseract also reads words that run down the picture. They do not show it to be upright. */
function confidentLetters(lines: Line[]): number {
  return lines
    .flatMap((line) => line.words)
    .filter(
      ({ text, confidence, bbox }) =>
        confidence > 80 && /[\p{L}\d]{3}/u.test(text) && bbox.x1 - bbox.x0 > bbox.y1 - bbox.y0,
    )
    .reduce((sum, word) => sum + word.text.length, 0);
}
