import { centred } from '../../src/align/centring';
import { induce } from '../../src/align/induction';
import { procrustes } from '../../src/align/procrustes';
import { Matrix, range } from '../../src/compute/matrix';
import { product } from '../../src/compute/products';
import { Random } from '../../src/compute/random';

/** Like word vectors, these have topics of unequal size and directions of unequal weight. */
function meanings(words: number, dimensions: number, random: Random) {
  const topics = Matrix.filled(Math.ceil(words / 15), dimensions, random.gaussian);
  const space = new Matrix(words, dimensions);
  for (let row = 0; row < words; row++) {
    const topic = topics.row(Math.floor(random.uniform() ** 2 * topics.rows));
    space.row(row).set(topic.map((value, axis) => (value + 0.6 * random.gaussian()) / Math.sqrt(axis + 2)));
  }
  return space;
}

/** Two languages in which row i translates row i: the same meanings, turned at random and blurred. */
export async function relatedSpaces({ words = 600, dimensions = 16, targetDimensions = dimensions, seed = 1 } = {}) {
  const random = new Random(seed);
  const source = await centred(meanings(words, dimensions, random));
  const noise = (columns) => Matrix.filled(100, columns, random.gaussian);
  const turn = await procrustes({ source: noise(dimensions), target: noise(targetDimensions) }, firstPairs(100));
  const target = await product(source, turn.source);
  target.data.set(target.data.map((value) => value + (0.15 * random.gaussian()) / Math.sqrt(targetDimensions)));
  return { source, target: await centred(target) };
}

export async function unrelatedSpaces({ words = 600, dimensions = 16, seed = 1 } = {}) {
  const random = new Random(seed);
  const draw = () => centred(meanings(words, dimensions, random));
  return { source: await draw(), target: await draw() };
}

export function firstPairs(count: number) {
  return { source: range(count), target: range(count) };
}

/** The share of the words of `relatedSpaces` that `mapping` translates rightly. */
export async function accuracy(vectors, mapping) {
  const { translations } = await induce(vectors, mapping);
  return translations.source.filter((translation, row) => translation === row).length / translations.source.length;
}
