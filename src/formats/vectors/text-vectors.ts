import { inputError } from '../../protocol/errors';
import type { Task } from '../../protocol/task';
import { readWindows } from '../files/sliding-window';
import type { Collector } from './collector';
import type { VectorLayout } from './detect';
import { MAX_LINE_BYTES } from './limits';
import { endOfWord, parseNumbers, parseRow, splitFields } from './text-row';

const LINE_FEED = Buffer.from('\n');
const RETURN = 0x0d;

/** `.vec`, word2vec text and GloVe. */
export async function readTextVectors(layout: VectorLayout, collector: Collector, task: Task): Promise<void> {
  const { file } = collector;
  let line = 0;

  /** `bytes` ends in a line feed. */
  function readLines(bytes: Buffer): void {
    for (let start = 0; start < bytes.length && !collector.full;) {
      start =
        ++line > layout.headerLines ? readLine(bytes, start, line, collector) : bytes.indexOf(LINE_FEED, start) + 1;
    }
  }

  for await (const window of readWindows(file, task, collector.progress)) {
    const rest = window.bytes.subarray(window.position);
    if (layout.carriageReturns) rest.forEach((byte, at) => (rest[at] = byte === RETURN ? LINE_FEED[0] : byte));
    const whole = window.last ? Buffer.concat([rest, LINE_FEED]) : rest.subarray(0, rest.lastIndexOf(LINE_FEED) + 1);
    readLines(whole);
    window.position += whole.length;
    if (collector.full) return;
    if (rest.length - whole.length > MAX_LINE_BYTES)
      throw inputError(
        { file, line: line + 1 },
        'The line is longer than 1 MiB.',
        'Put each word and its numbers on a line of their own.',
      );
  }
}

/** Returns the start of the next line. */
function readLine(bytes: Buffer, start: number, line: number, collector: Collector): number {
  const wordEnd = endOfWord(bytes, start);
  const next = parseNumbers(bytes, wordEnd, collector.values);
  if (next >= 0) {
    collector.add(bytes.toString('utf8', start, wordEnd), line);
    return next;
  }
  const end = bytes.indexOf(LINE_FEED, start);
  const fields = splitFields(bytes.toString('utf8', start, end));
  const word = parseRow(fields, collector.values);
  if (word !== undefined) collector.add(word, line);
  else if (fields.length > 0) collector.skip('malformed', fields[0], line);
  return end + 1;
}
