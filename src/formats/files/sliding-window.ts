import { basename } from 'node:path';
import type { Task } from '../../protocol/task';
import { readChunks } from './input-file';

const REPORT_EVERY_MS = 100;

/**
 * A window on a file, for parsers whose records may straddle two chunks. The parser moves `position` past the whole
 * records in `bytes`; what it leaves is still there when the window is next yielded.
 */
export interface Window {
  /** Overwritten when the window moves on. */
  bytes: Buffer;
  position: number;
  /** Nothing follows these bytes. */
  last: boolean;
}

/** `progress` is for a reader that may stop before the end of the file. */
export async function* readWindows(file: string, task: Task, progress = (): number => 0): AsyncGenerator<Window> {
  let store = Buffer.alloc(0);
  const window: Window = { bytes: store, position: 0, last: false };
  let reported = -Infinity;
  for await (const { bytes, fraction } of readChunks(file)) {
    const rest = window.bytes.subarray(window.position);
    const length = rest.length + bytes.length;
    if (length > store.length) store = Buffer.allocUnsafeSlow(2 * length);
    rest.copy(store);
    bytes.copy(store, rest.length);
    yield Object.assign(window, { bytes: store.subarray(0, length), position: 0 });
    if (performance.now() - reported > REPORT_EVERY_MS) {
      task.report({ stage: `Reading ${basename(file)}`, fraction: Math.max(fraction, progress()) });
      reported = performance.now();
    }
  }
  yield Object.assign(window, { last: true });
}
