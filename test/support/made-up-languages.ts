import { Random } from '../../src/compute/random';
import { rounded, vecFile } from './vec-text';

const WORDS = 120;
const spell = (word: number, letters: string) =>
  Array.from(word.toString(5).padStart(4, '1'), (digit) => letters[Number(digit)]).join('');

/** Word `n` of one language translates word `n` of the other, and shares no letter with it. */
export const sourceWord = (word: number) => spell(word + 156, 'abcde');
export const targetWord = (word: number) => spell(word + 156, 'rstuv');

/** Sentence pairs and their true links. The target swaps the first two words, and has a particle that translates nothing. */
export function madeUpPairs(count: number, seed = 1) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => {
    const words = Array.from({ length: 4 + random.below(7) }, () => Math.floor(WORDS * random.uniform() ** 2));
    const order = words.map((_, position) => (position < 2 ? 1 - position : position));
    if (random.uniform() < 0.5) order.splice(2 + random.below(words.length - 1), 0, -1);
    return {
      source: words.map(sourceWord).join(' '),
      target: order.map((position) => (position < 0 ? 'ni' : targetWord(words[position]))).join(' '),
      links: words.map((_, position) => `${position}-${order.indexOf(position)}`).join(' '),
    };
  });
}

export const asTsv = (pairs: { source: string; target: string }[]) =>
  pairs.map(({ source, target }) => `${source}\t${target}\n`).join('');

/** The files of a project: the same vectors under each language's words, and anchors for the first `anchors` words. */
export function madeUpVectors(anchors = 80) {
  const random = new Random(7);
  const rows = Array.from({ length: WORDS }, () => Array.from({ length: 16 }, () => rounded(random.gaussian())));
  const vectors = (word: typeof sourceWord) => vecFile(rows.map((row, n) => [word(n), row]));
  const pairs = Array.from({ length: anchors }, (_, n) => ({ source: sourceWord(n), target: targetWord(n) }));
  return { 'source.vec': vectors(sourceWord), 'target.vec': vectors(targetWord), 'anchors.tsv': asTsv(pairs) };
}
