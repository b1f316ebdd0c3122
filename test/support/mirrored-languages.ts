import { Matrix } from '../../src/compute/matrix';
import { Random } from '../../src/compute/random';
import { rounded, vecFile } from './vec-text';

const WORDS = 400;
const ANCHORS = 200;
const DIMENSIONS = 16;

export const numbers = (from: number, to: number) => Array.from({ length: to - from }, (_, at) => from + at);
export const lines = (rows: string[]) => `${rows.join('\n')}\n`;

/** Words `${prefix}0`, `${prefix}1` and so on. Those of one number have the same meaning, but for `noise`. */
export function vectorFile(prefix: string, { mirrored = false, noise = 0, words = WORDS } = {}) {
  const meanings = Matrix.filled(WORDS, DIMENSIONS, new Random(1).gaussian);
  const random = new Random(2);
  return vecFile(
    numbers(0, words).map((word) => {
      const values = Array.from(meanings.row(word), (value) => rounded(value + noise * random.gaussian()));
      return [`${prefix}${word}`, mirrored ? values.reverse() : values];
    }),
  );
}

/** Files in which `s7` means `t7`. The first half of the words are anchors, and the second half the test list. */
export const MIRRORED_LANGUAGES = {
  'source.vec': vectorFile('s'),
  'target.vec': vectorFile('t', { mirrored: true }),
  'anchors.txt': lines(numbers(0, ANCHORS).map((word) => `s${word} t${word}`)),
  'test.txt': lines(numbers(ANCHORS, WORDS).map((word) => `s${word} t${word}`)),
};
