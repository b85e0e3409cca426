import { useEffect, useRef, useState, type RefObject } from 'react';
import type { DrawnPage } from '../../library/api.ts';
import { library } from '../library-context.ts';
import type { Target } from './target.ts';

type Shown = { page: number } & (Omit<DrawnPage, 'image'> | { error: string });

/**
 * Draws a page on the canvas, `pixels` wide. The last page stays until the next is ready,
 * and pages or zooms that were passed through in the meantime are never drawn.
 */
export function useDrawnPage(
  canvas: RefObject<HTMLCanvasElement | null>,
  { document, query, passages }: Target,
  page: number | undefined,
  pixels: number,
): Shown | undefined {
  const [shown, setShown] = useState<Shown>();
  const turn = useRef(Promise.resolve());
  useEffect(() => {
    if (page === undefined || pixels === 0) return;
    let wanted = true;
    turn.current = turn.current.then(async () => {
      if (!wanted) return;
      const drawn = await library.drawPage(document, page, pixels, query);
      if (!drawn.ok) return setShown({ page, error: drawn.message });
      const { image, ...rest } = drawn.value;
      if (!canvas.current) return image.close();
      Object.assign(canvas.current, { width: image.width, height: image.height });
      canvas.current.getContext('bitmaprenderer')?.transferFromImageBitmap(image);
      setShown({ page, ...rest });
    });
    return () => void (wanted = false);
    // `passages` changes when OCR finishes, which gives the page its words.
  }, [canvas, document, query, passages, page, pixels]);
  return shown;
}
