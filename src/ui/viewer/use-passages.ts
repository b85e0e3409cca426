import { useVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { MarkedPassage } from '../../library/api.ts';
import { library } from '../library-context.ts';
import type { Target } from './target.ts';

const BATCH = 50;
const OVERSCAN = 6;

interface PassageWindow {
  /** The positions in or near the view. */
  items: VirtualItem[];
  /** Of all passages together, in pixels. */
  height: number;
  /** A ref for each item's element, which must have `data-index`. */
  measure: (element: Element | null) => void;
  /** Undefined until it has been loaded. */
  at: (ordinal: number) => MarkedPassage | undefined;
}

/** Loads only the passages that are scrolled to, so a file of any length opens at once, and keeps the target in view. */
export function usePassages(
  target: Target,
  scroller: RefObject<HTMLElement | null>,
  usualHeight: number,
): PassageWindow {
  const { document, query, ordinal, visit, passages } = target;
  const [batches, setBatches] = useState<ReadonlyMap<number, MarkedPassage[]>>(new Map());
  const asked = useRef(new Set<number>());
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoised by a compiler
  const virtualizer = useVirtualizer({
    count: passages,
    getScrollElement: () => scroller.current,
    estimateSize: () => usualHeight,
    initialOffset: ordinal * usualHeight,
    overscan: OVERSCAN,
  });
  const items = virtualizer.getVirtualItems();
  const batchOf = (position: number): number => Math.floor(Math.min(Math.max(position, 0), passages - 1) / BATCH);
  const aroundTarget = [batchOf(ordinal - 20), batchOf(ordinal + 20)];
  const inView = [batchOf((items.at(0)?.index ?? ordinal) - 1), batchOf(items.at(-1)?.index ?? ordinal)];

  useEffect(() => {
    for (const batch of [...aroundTarget, ...inView]) {
      if (asked.current.has(batch)) continue;
      asked.current.add(batch);
      void library
        .passages(document, batch * BATCH, BATCH, query)
        .then((loaded) => setBatches((known) => new Map(known).set(batch, loaded)));
    }
  });

  // Its neighbours must have their true heights before the target can be centred.
  const ready = aroundTarget.every((batch) => batches.has(batch));
  useLayoutEffect(() => {
    if (ready) virtualizer.scrollToIndex(ordinal, { align: 'center' });
  }, [ready, ordinal, visit, virtualizer]);
  useEffect(() => scroller.current?.focus({ preventScroll: true }), [scroller]);

  return {
    items,
    height: virtualizer.getTotalSize(),
    measure: virtualizer.measureElement,
    at: (position) => batches.get(batchOf(position))?.find((passage) => passage.ordinal === position),
  };
}
