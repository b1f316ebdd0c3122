import type { Matrix } from '../../compute/matrix';
import { SparseMatrix } from '../../compute/sparse';
import type { CorpusWord } from './occurrences';

const SHORTEST = 4;
const LONGEST = 5;
const STRENGTH = 3;
/** Times the root of the text's length, the count at which a word takes half as much as a word never seen. */
const HALF_AT_SCALE = 0.035;

/**
 * Moves each rare word toward the words that share runs of letters with it, such as its other inflections.
 * `vectors` are centred and of unit length, and are changed in place.
 */
export async function borrowFromRelatives(words: CorpusWord[], vectors: Matrix, tokens: number): Promise<void> {
  const halfAt = HALF_AT_SCALE * Math.sqrt(tokens);
  const { ngramsOf, holders } = sharedNgrams(words);
  // Each n-gram gives a word the mean of its other holders.
  const holding = new SparseMatrix(holders.length);
  const sharing = new SparseMatrix(holders.length);
  for (const ngrams of ngramsOf) {
    for (const ngram of ngrams) {
      holding.add(ngram, 1);
      sharing.add(ngram, 1 / (holders[ngram] - 1));
    }
    holding.endRow();
    sharing.endRow();
  }
  const borrowed = await sharing.times(await holding.transposed().times(vectors));
  ngramsOf.forEach((ngrams, word) => {
    const ownShare = ngrams.reduce((sum, ngram) => sum + 1 / (holders[ngram] - 1), 0);
    const pull = (STRENGTH * halfAt) / (halfAt + words[word].count) / (ngrams.length + 1);
    const [own, sums] = [vectors.row(word), borrowed.row(word)];
    for (let i = 0; i < own.length; i++) own[i] += pull * (sums[i] - ownShare * own[i]);
  });
}

/** Numbers the n-grams that more than one word holds. */
function sharedNgrams(words: CorpusWord[]): { ngramsOf: number[][]; holders: number[] } {
  const numbers = new Map<string, number>();
  const counts: number[] = [];
  const all = words.map(({ key }) =>
    Array.from(ngrams(key), (ngram) => {
      const number = numbers.get(ngram) ?? counts.push(0) - 1;
      if (counts[number]++ === 0) numbers.set(ngram, number);
      return number;
    }),
  );
  const holders: number[] = [];
  const places = counts.map((count) => (count > 1 ? holders.push(count) - 1 : -1));
  return { ngramsOf: all.map((held) => held.map((number) => places[number]).filter((place) => place >= 0)), holders };
}

function ngrams(word: string): Set<string> {
  const bounded = `<${word}>`;
  const found = new Set<string>();
  for (let length = SHORTEST; length <= LONGEST; length++)
    for (let start = 0; start + length <= bounded.length; start++) found.add(bounded.slice(start, start + length));
  return found;
}
