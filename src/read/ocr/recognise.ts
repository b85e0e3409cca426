import { arrange } from '../layout/arrange.ts';
import { fractionOf, turned } from '../layout/geometry.ts';
import { mendHyphens } from '../layout/hyphens.ts';
import { toBlocks } from '../layout/to-blocks.ts';
import type { PageWord, RecognisedPage } from '../types.ts';
import { erase, greyOf } from './grey.ts';
import { straightened, withoutNoise } from './lines.ts';
import { readUpright } from './upright.ts';

/** Reads a picture of a page, at any rotation. `typed` are the words that are known already, and are not read twice. */
export async function recognise(page: number, image: ImageData, typed: PageWord[]): Promise<RecognisedPage> {
  const picture = greyOf(image);
  for (const { box } of typed) erase(picture, box);
  const { quarters, lines: found } = await readUpright(picture);
  const lines = withoutNoise(found);

  const [right, bottom] = quarters % 2 ? [picture.height, picture.width] : [picture.width, picture.height];
  const upright = { left: 0, top: 0, right, bottom };
  const displayed = turned(upright, -90 * quarters);
  const words = lines.map((line) =>
    line.words.map(({ text, bbox: { x0, y0, x1, y1 } }) => ({
      text,
      box: fractionOf(displayed, turned({ left: x0, top: y0, right: x1, bottom: y1 }, -90 * quarters)),
    })),
  );
  const [blocks] = toBlocks([arrange(straightened(lines), upright)], () => ({ page, ocr: true }));
  return { page, blocks, words: mendHyphens(words) };
}
