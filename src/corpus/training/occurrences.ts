import { WORD_BITS, type Corpus } from './token-stream';

/** More than this says nothing new about a word. */
const MAX_OCCURRENCES = 30_000;

/** A word or phrase, and where it starts in the corpus. */
export interface CorpusWord {
  key: string;
  count: number;
  /** In tokens. */
  length: number;
  /** All of them, or an even sample. */
  positions: Int32Array;
}

export function findOccurrences({ tokens, words, counts }: Corpus): CorpusWord[] {
  const strides = Int32Array.from(counts, (count) => Math.ceil(count / MAX_OCCURRENCES));
  const starts = new Int32Array(words.length + 1);
  counts.forEach((count, word) => (starts[word + 1] = starts[word] + Math.ceil(count / strides[word])));
  const positions = new Int32Array(starts[words.length]);
  const next = starts.slice();
  const skips = new Int32Array(words.length);
  for (let at = 0; at < tokens.length; at++) {
    if (tokens[at] < 0) continue;
    const word = tokens[at] & WORD_BITS;
    if (skips[word]-- > 0) continue;
    skips[word] = strides[word] - 1;
    positions[next[word]++] = at;
  }
  return words.map((key, word) => ({
    key,
    count: counts[word],
    length: 1,
    positions: positions.subarray(starts[word], next[word]),
  }));
}
