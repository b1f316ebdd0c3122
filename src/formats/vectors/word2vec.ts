import { inputError } from '../../protocol/errors';
import type { Task } from '../../protocol/task';
import { readWindows } from '../files/sliding-window';
import type { Collector } from './collector';
import type { VectorLayout } from './detect';
import { MAX_LINE_BYTES } from './limits';

const SPACE = 0x20;

/** For each word its bytes, a space, its numbers as little-endian float32, and perhaps a line feed. */
export async function readWord2vec({ headerBytes }: VectorLayout, collector: Collector, task: Task): Promise<void> {
  const { file, values } = collector;
  const row = new Uint8Array(values.buffer);
  let header = headerBytes;
  for await (const window of readWindows(file, task, collector.progress)) {
    const { bytes } = window;
    for (;;) {
      const start = window.position + header;
      const space = bytes.indexOf(SPACE, start);
      if (space < 0 || space + 1 + row.length > bytes.length) break;
      header = 0;
      window.position = space + 1 + row.length;
      bytes.copy(row, 0, space + 1, window.position);
      collector.add(bytes.toString('utf8', start, space).replace(/^\n/, ''));
      if (collector.full) return;
    }
    if (bytes.length - window.position > MAX_LINE_BYTES)
      throw inputError({ file }, 'This word2vec binary is damaged: a word has no end.', 'Download or copy it again.');
  }
}
