import { totalmem } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { inputError } from '../../protocol/errors';

const MAX_WORDS = 10_000_000;
const MAX_DIMENSIONS = 4096;
export const MAX_LINE_BYTES = 2 ** 20;
/** A word's key, and its entries in the tables that find it. */
const HEAP_BYTES_PER_WORD = 200;
/** The vectors stay on disk, but the search holds both languages at one byte for each number. */
const BYTES_PER_NUMBER = 2;

export function checkDimensions(file: string, dimensions: number): void {
  if (dimensions >= 1 && dimensions <= MAX_DIMENSIONS) return;
  throw inputError(
    { file, line: 1 },
    `The vectors are said to have ${dimensions} dimensions; Afara reads from 1 to ${MAX_DIMENSIONS}.`,
    'Check that the first line gives the number of words and then the number of dimensions.',
  );
}

/** Refuses more words than this machine has room for. */
export function checkWordCount(file: string, words: number, dimensions: number): void {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const room = Math.floor(
    Math.min(
      memory / (BYTES_PER_NUMBER * dimensions + 2 * HEAP_BYTES_PER_WORD),
      getHeapStatistics().heap_size_limit / (2 * HEAP_BYTES_PER_WORD),
    ),
  );
  if (words <= Math.min(room, MAX_WORDS)) return;
  const cause = room < MAX_WORDS ? "do not fit in this machine's memory" : 'are more than Afara can load';
  throw inputError(
    { file },
    `${words} words of ${dimensions} dimensions ${cause}.`,
    `Set --max-words ("maxWords" in the project file) to ${Math.min(room, MAX_WORDS)} or fewer.`,
  );
}
