import type { Block, Reading } from '../types.ts';

/** Shapes are stored in the order in which they were drawn, but a title heads its whole slide. */
export function titleFirst(blocks: Block[]): Block[] {
  return blocks.toSorted((a, b) => Number(b.kind === 'heading') - Number(a.kind === 'heading'));
}

export function pictureGaps(slides: number[]): Reading['gaps'] {
  if (slides.length === 0) return [];
  const which = slides.length === 1 ? `Slide ${slides[0]} holds` : `Slides ${slides.join(', ')} hold`;
  return [{ reason: `${which} only pictures. To have them read, save the deck as a PDF and add that.` }];
}
