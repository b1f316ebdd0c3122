import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export const ROW_HEIGHT = 26;
const ROWS_BEYOND_EDGE = 6;
const ROWS_SHOWN_AHEAD = 2;
/** Chromium cuts an element off at 33 million device pixels, and a zoomed or dense screen has several to one of ours. */
const TALLEST = 8_000_000;

/**
 * The rows of a long list that are in sight. A list taller than an element can be gets a shorter scrollbar, so its
 * `offset` runs ahead of the scroller's `scrollTop`; the virtual list libraries take the two to be equal.
 */
export function useVirtualRows(scroller: RefObject<HTMLElement | null>, count: number) {
  const [, setDraws] = useState(0);
  const sight = useRef({ offset: 0, scrollTop: 0, height: 0 }).current;
  const fullHeight = count * ROW_HEIGHT;
  const height = Math.min(fullHeight, TALLEST);
  const isShortened = fullHeight > height;
  const stretch = () => (isShortened ? (fullHeight - sight.height) / (height - sight.height) : 1);

  const see = (change: Partial<typeof sight>) => {
    Object.assign(sight, change);
    setDraws((draws) => draws + 1);
  };
  const scrollTo = (wanted: number) => {
    if (!scroller.current) return;
    const offset = Math.max(0, Math.min(wanted, fullHeight - sight.height));
    scroller.current.scrollTop = offset / stretch();
    const { scrollTop } = scroller.current;
    see({ offset: isShortened ? offset : scrollTop, scrollTop });
  };
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const measure = () => see({ height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const rowAt = (offset: number) => Math.floor(offset / ROW_HEIGHT);
  const last = Math.min(count - 1, rowAt(sight.offset + sight.height) + ROWS_BEYOND_EDGE);
  return {
    height,
    first: Math.min(last, Math.max(0, rowAt(sight.offset) - ROWS_BEYOND_EDGE)),
    last,
    topOf: (row: number) => row * ROW_HEIGHT - sight.offset + sight.scrollTop,
    reveal: (row: number) => {
      const least = (row + 1 + ROWS_SHOWN_AHEAD) * ROW_HEIGHT - sight.height;
      scrollTo(Math.min(row * ROW_HEIGHT, Math.max(sight.offset, least)));
    },
    onScroll: () => {
      const scrollTop = scroller.current?.scrollTop ?? 0;
      if (scrollTop !== sight.scrollTop) see({ offset: scrollTop * stretch(), scrollTop });
    },
    /** Left to the browser, the wheel would skip rows of a shortened list. */
    onWheel: isShortened
      ? (event: WheelEvent) => {
          event.preventDefault();
          scrollTo(sight.offset + event.deltaY);
        }
      : undefined,
  };
}
