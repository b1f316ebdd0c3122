import { Nearest } from '../../compute/nearest';

const BUCKET_BITS = 18;
/** A letter triple that more words have says little, so only its most frequent words are looked at. */
const LONGEST_LIST = 400;
const EDGE = 32;

/** Hashes of a word's letter triples, its edges counted as letters, and of the whole word. */
function forEachGram(word: string, visit: (bucket: number) => void): void {
  const toBucket = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - BUCKET_BITS);
  let [before, letter, whole] = [EDGE, word.charCodeAt(0), 0];
  for (let at = 1; at <= word.length; at++) {
    const after = at < word.length ? word.charCodeAt(at) : EDGE;
    visit(toBucket(Math.imul(Math.imul(before, 65599) + letter, 65599) + after));
    whole = Math.imul(whole, 31) + letter;
    before = letter;
    letter = after;
  }
  visit(toBucket(whole));
}

/** Finds the words that share the most letter triples with a given one. */
export class SpellingIndex {
  private readonly starts = new Int32Array(2 ** BUCKET_BITS + 1);
  private readonly lists: Int32Array;
  private readonly lengths: Uint16Array;
  /** For each word, `base` plus the triples that it shares. Raising `base` for each question saves clearing them. */
  private readonly shared: Int32Array;
  private base = 0;

  constructor(words: readonly string[]) {
    const { starts } = this;
    const sizes = new Int32Array(2 ** BUCKET_BITS);
    for (const word of words) forEachGram(word, (bucket) => sizes[bucket]++);
    sizes.forEach((size, bucket) => (starts[bucket + 1] = starts[bucket] + Math.min(size, LONGEST_LIST)));
    const lists = (this.lists = new Int32Array(starts[sizes.length]));
    const next = starts.slice();
    words.forEach((word, position) =>
      forEachGram(word, (bucket) => {
        if (next[bucket] < starts[bucket + 1]) lists[next[bucket]++] = position;
      }),
    );
    this.lengths = new Uint16Array(words.length).map((_, position) => words[position].length);
    this.shared = new Int32Array(words.length);
  }

  /** The positions of up to `count` words, the most alike first. */
  like(word: string, count: number): Int32Array {
    const { starts, lists, shared, lengths } = this;
    if (this.base > 2 ** 30) shared.fill((this.base = 0));
    const { base } = this;
    this.base += LONGEST_LIST * (word.length + 1);
    const least = base + (word.length > 3 ? 2 : 1);
    const alike: number[] = [];
    forEachGram(word, (bucket) => {
      for (let at = starts[bucket], end = starts[bucket + 1]; at < end; at++) {
        const position = lists[at];
        if ((shared[position] = Math.max(shared[position], base) + 1) === least) alike.push(position);
      }
    });
    const best = new Nearest(1, Math.min(count, alike.length));
    for (const position of alike)
      best.offer(0, position, (shared[position] - base) / (word.length + lengths[position]));
    return best.rows;
  }
}
