import { elementScroll, observeElementOffset, observeElementRect, Virtualizer } from '@tanstack/virtual-core';
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

export const ROW_HEIGHT = 26;

/** Binds the virtual list library to Preact. */
export function useVirtualRows(scroller: RefObject<HTMLElement | null>, count: number) {
  const [, setDraws] = useState(0);
  const [fixed] = useState(() => ({
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    scrollPaddingEnd: 2 * ROW_HEIGHT,
    observeElementRect,
    observeElementOffset,
    scrollToFn: elementScroll,
    onChange: () => setDraws((draws) => draws + 1),
  }));
  const [rows] = useState(() => new Virtualizer<HTMLElement, HTMLElement>({ ...fixed, count }));
  rows.setOptions({ ...fixed, count });
  useLayoutEffect(() => rows._didMount(), []);
  useLayoutEffect(() => rows._willUpdate());
  return rows;
}
