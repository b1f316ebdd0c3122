import { describe, expect, it } from 'vitest';
import { adversarialStart } from '../../../src/align/adversarial/adversarial-start';
import { randomDiscriminator } from '../../../src/align/adversarial/discriminator';
import { Game } from '../../../src/align/adversarial/game';
import { adversarialSettings } from '../../../src/align/adversarial/presets';
import { Matrix } from '../../../src/compute/matrix';
import { product, transposedProduct } from '../../../src/compute/products';
import { Random } from '../../../src/compute/random';
import { accuracy, relatedSpaces } from '../../support/spaces';

const SMALL = { ...adversarialSettings('paper', 4), hidden: 7, batch: 5, orthogonality: 0 };

function smallGame(changes = {}) {
  const random = new Random(3);
  const words = { source: Matrix.filled(30, 6, random.gaussian), target: Matrix.filled(30, 4, random.gaussian) };
  const players = {
    mapping: Matrix.filled(6, 4, () => random.gaussian() / 3),
    ...randomDiscriminator(4, SMALL.hidden, random),
  };
  return { game: new Game(words, { ...SMALL, ...changes }, random), players };
}

// The losses as the paper states them, in float64 and without the runtime.
const toArrays = (matrix): number[][] => Array.from({ length: matrix.rows }, (_, row) => [...matrix.row(row)]);
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const layer = (weights, bias, input) => weights.map((row, unit) => dot(row, input) + bias[unit][0]);
const leaky = (sums) => sums.map((sum) => Math.max(sum, 0.2 * sum));
const mapped = ({ mapping }, vector) =>
  mapping[0].map((_, axis) =>
    dot(
      vector,
      mapping.map((row) => row[axis]),
    ),
  );

function crossEntropy({ weights1, bias1, weights2, bias2, weights3, bias3 }, vectors, labels) {
  const losses = vectors.map((vector, i) => {
    const [sum] = layer(weights3, bias3, leaky(layer(weights2, bias2, leaky(layer(weights1, bias1, vector)))));
    const belief = 1 / (1 + Math.exp(-sum));
    return -labels[i] * Math.log(belief) - (1 - labels[i]) * Math.log(1 - belief);
  });
  return losses.reduce((sum, loss) => sum + loss) / losses.length;
}

function expectGradient(name, before, after, loss) {
  const numbers = Object.fromEntries(Object.entries(before).map(([key, matrix]) => [key, toArrays(matrix)]));
  const nudge = 1e-6;
  const slopes = numbers[name].flatMap((row) =>
    row.map((value, column) => {
      const [above, below] = [value + nudge, value - nudge].map((nudged) => {
        row[column] = nudged;
        return loss(numbers);
      });
      row[column] = value;
      return (above - below) / (2 * nudge);
    }),
  );
  expect(Math.max(...slopes.map(Math.abs))).toBeGreaterThan(1e-3);
  slopes.forEach((slope, at) => expect(before[name].data[at] - after[name].data[at]).toBeCloseTo(slope, 6));
}

describe('a training step', () => {
  const labels = [...Array(5).fill(0.8), ...Array(5).fill(0.2)];
  const drawn = (table, rows) => toArrays(table.gather(rows.data));

  it.each(['weights1', 'bias1', 'weights2', 'bias2', 'weights3', 'bias3'])(
    "moves %s down the numerical gradient of the discriminator's loss",
    async (name) => {
      const { game, players } = smallGame();
      const draws = game.draw(1);
      const { source, target, masks } = game.table;
      const dropout = drawn(masks, draws.maskRows);
      expectGradient(name, players, await game.play(players, draws, { discriminator: 1, mapping: 0 }), (numbers) => {
        const sources = drawn(source, draws.sourceRows).map((vector) => mapped(numbers, vector));
        const vectors = [...sources, ...drawn(target, draws.targetRows)];
        const noisy = vectors.map((vector, i) => vector.map((value, axis) => value * dropout[i][axis]));
        return crossEntropy(numbers, noisy, labels);
      });
    },
  );

  it('moves the mapping down the numerical gradient of the loss with flipped labels', async () => {
    const { game, players } = smallGame();
    const draws = game.draw(1);
    const { source, target } = game.table;
    expectGradient('mapping', players, await game.play(players, draws, { discriminator: 0, mapping: 1 }), (numbers) => {
      const sources = drawn(source, draws.mappingRows).map((vector) => mapped(numbers, vector));
      return crossEntropy(numbers, [...sources, ...drawn(target, draws.targetRows)], labels.toReversed());
    });
  });

  it('draws the mapping towards an orthogonal one', async () => {
    const { game, players } = smallGame({ orthogonality: 0.1 });
    const still = { discriminator: 0, mapping: 0 };
    const { mapping: w } = players;
    const cubed = await product(w, await transposedProduct(w, w));
    const once = await game.play(players, game.draw(1), still);
    once.mapping.data.forEach((value, at) => expect(value).toBeCloseTo(1.1 * w.data[at] - 0.1 * cubed.data[at], 6));
    const { mapping } = await game.play(players, game.draw(200), still);
    const gram = await transposedProduct(mapping, mapping);
    Matrix.identity(4).data.forEach((value, at) => expect(gram.data[at]).toBeCloseTo(value, 4));
  });

  it('trains the discriminator the same in three steps of one batch as in one step of three', async () => {
    const [single, triple] = [smallGame(), smallGame({ discriminatorSteps: 3 })];
    const draws = single.game.draw(3);
    const regrouped = Object.fromEntries(
      Object.entries(draws).map(([name, { dims, data }]) => [
        name,
        name === 'mappingRows' ? { dims: [1, 5], data: data.slice(0, 5) } : { dims: [1, 3, dims[2]], data },
      ]),
    );
    const rates = { discriminator: 0.5, mapping: 0 };
    const expected = await single.game.play(single.players, draws, rates);
    const found = await triple.game.play(triple.players, regrouped, rates);
    found.weights2.data.forEach((value, at) => expect(value).toBeCloseTo(expected.weights2.data[at], 6));
  });
});

describe('adversarial training', () => {
  it('aligns spaces of different dimensions, reports its progress, and is fixed by the seed', async () => {
    const vectors = await relatedSpaces({ words: 300, dimensions: 8, targetDimensions: 10 });
    const reports = [];
    const task = { report: (progress) => reports.push(progress), warn: () => undefined };
    const mapping = await adversarialStart({ vectors, preset: 'laptop', seed: 1 }, task);
    expect(await accuracy(vectors, mapping)).toBeGreaterThan(0.8);
    expect(reports.every(({ secondsLeft }) => secondsLeft >= 0)).toBe(true);
    expect(Math.max(...reports.map(({ criterion }) => criterion?.value ?? 0))).toBeGreaterThan(0.95);
    expect(await adversarialStart({ vectors, preset: 'laptop', seed: 1 }, task)).toEqual(mapping);
  });

  it('returns a finite mapping when every attempt diverges', async () => {
    const random = new Random(1);
    const huge = () => Matrix.filled(40, 4, () => 1e20 * random.gaussian());
    const problem = { vectors: { source: huge(), target: huge() }, preset: 'paper', seed: 1 };
    const { source } = await adversarialStart(problem, { report: () => undefined, warn: () => undefined });
    expect(source.data.every(Number.isFinite)).toBe(true);
  });
});
