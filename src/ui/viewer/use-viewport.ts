import { useCallback, useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** Around the page when it is fitted to the pane, both sides together. */
const MARGINS = 32;

interface Viewport {
  /** Of a page that fits the pane, in CSS pixels. */
  width: number;
  /** Scrolls a point of the sheet, given in fractions, to the middle. It stays there through any zoom. */
  centreOn: (x: number, y: number) => void;
}

export function useViewport(scroller: RefObject<HTMLElement | null>, sheet: RefObject<HTMLElement | null>): Viewport {
  const [width, setWidth] = useState(0);
  const centre = useRef({ x: 0.5, y: 0 });

  const centreOn = useCallback(
    (x: number, y: number) => {
      const [view, page] = [scroller.current, sheet.current];
      centre.current = { x, y };
      if (!view || !page) return;
      view.scrollTo(
        page.offsetLeft + x * page.offsetWidth - view.clientWidth / 2,
        page.offsetTop + y * page.offsetHeight - view.clientHeight / 2,
      );
    },
    [scroller, sheet],
  );

  useLayoutEffect(() => {
    const [view, page] = [scroller.current, sheet.current];
    if (!view || !page) return;
    let sheetWidth = page.offsetWidth;
    const onScroll = (): void => {
      // Shrinking the sheet scrolls it too, before the observer has had its turn.
      if (page.offsetWidth !== sheetWidth || sheetWidth === 0) return;
      const isWide = view.scrollWidth > view.clientWidth;
      centre.current = {
        x: isWide ? (view.scrollLeft + view.clientWidth / 2 - page.offsetLeft) / page.offsetWidth : centre.current.x,
        y: (view.scrollTop + view.clientHeight / 2 - page.offsetTop) / page.offsetHeight,
      };
    };
    const observer = new ResizeObserver(() => {
      setWidth(Math.max(0, view.clientWidth - MARGINS));
      sheetWidth = page.offsetWidth;
      centreOn(centre.current.x, centre.current.y);
    });
    observer.observe(view);
    observer.observe(page);
    view.addEventListener('scroll', onScroll);
    view.focus({ preventScroll: true });
    return () => {
      observer.disconnect();
      view.removeEventListener('scroll', onScroll);
    };
  }, [scroller, sheet, centreOn]);

  return { width, centreOn };
}
