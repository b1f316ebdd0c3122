import fc from 'fast-check';
import { Matrix as Reference, SVD } from 'ml-matrix';
import { expect, test } from 'vitest';
import { joinPairs, NO_PAIRS, pairTest } from '../../../src/align/mapping';
import { procrustes } from '../../../src/align/procrustes';
import { fullSchedule } from '../../../src/align/schedules';
import { selfLearn } from '../../../src/align/self-learning';
import { whitenedMapping } from '../../../src/align/whitened';
import { Matrix, range } from '../../../src/compute/matrix';
import { product } from '../../../src/compute/products';
import { Random } from '../../../src/compute/random';
import { silentTask } from '../../../src/protocol/task';
import { SharedSpace } from '../../../src/retrieval/shared-space';
import { accuracy, firstPairs, relatedSpaces } from '../../support/spaces';

const reference = ({ rows, columns, data }) => Reference.from1DArray(rows, columns, data);
const decompose = (matrix) => new SVD(matrix, { autoTranspose: true });
const distance = (a, b) => Reference.sub(a, b).abs().max();
const noise = (rows, columns, seed) => Matrix.filled(rows, columns, new Random(seed).gaussian);

test('Procrustes is UVᵀ of the singular value decomposition, for any two dimensions', async () => {
  const dimensions = fc.integer({ min: 2, max: 24 });
  await fc.assert(
    fc.asyncProperty(dimensions, dimensions, fc.nat(1000), async (from, to, seed) => {
      const vectors = { source: noise(80, from, seed), target: noise(80, to, seed + 1) };
      const svd = decompose(reference(vectors.source).transpose().mmul(reference(vectors.target)));
      const expected = svd.leftSingularVectors.mmul(svd.rightSingularVectors.transpose());
      expect(distance(reference((await procrustes(vectors, firstPairs(80))).source), expected)).toBeLessThan(1e-3);
    }),
    { numRuns: 25 },
  );
});

test('with fewer anchors than dimensions, Procrustes still takes each anchor to its partner', async () => {
  const vectors = await relatedSpaces({ dimensions: 32 });
  const space = new SharedSpace(vectors, await procrustes(vectors, firstPairs(5)));
  const [source, target] = [await space.mapped('source', range(5)), await space.mapped('target', range(5))];
  for (const row of range(5)) expect(source.dot(row, target, row)).toBeGreaterThan(0.95);
});

test('the whitened mapping gives the similarities of its definition by decompositions', async () => {
  const { source } = await relatedSpaces({ dimensions: 8 });
  const target = await product(source, noise(8, 8, 1));
  target.data.set(noise(600, 8, 2).data.map((value, at) => target.data[at] + value / 2));
  const power = (rows, exponent) => {
    const { leftSingularVectors: v, diagonal } = decompose(rows.transpose().mmul(rows));
    const ridge = (0.01 * diagonal.reduce((sum, value) => sum + value)) / diagonal.length;
    return v.mmul(Reference.diag(diagonal.map((value) => (value + ridge) ** exponent))).mmul(v.transpose());
  };
  const [a, b] = [reference(source), reference(target)];
  const svd = decompose(power(a, -0.5).mmul(a.transpose().mmul(b)).mmul(power(b, -0.5)));
  const weights = Reference.diag(svd.diagonal.map(Math.sqrt));
  const mapOf = (rows, u) => power(rows, -0.5).mmul(u).mmul(weights).mmul(u.transpose()).mmul(power(rows, 0.5)).mmul(u);
  const expected = mapOf(a, svd.leftSingularVectors).mmul(mapOf(b, svd.rightSingularVectors).transpose());

  const mapping = await whitenedMapping({ source, target }, firstPairs(600));
  expect(distance(reference(mapping.source).mmul(reference(mapping.target).transpose()), expected)).toBeLessThan(1e-3);
});

test.each(['auto', 'procrustes'])(
  '%s keeps the anchors in every round, and never pairs a rejection',
  async (method) => {
    const vectors = await relatedSpaces();
    const schedule = fullSchedule({ method, rounds: 6, rigid: false }, vectors);
    const oddAnchor = { source: Int32Array.of(500), target: Int32Array.of(501) };
    const anchors = joinPairs(firstPairs(20), oddAnchor);
    const rejected = { source: Int32Array.of(100), target: Int32Array.of(100) };
    const solved = [];
    const solve = (all, pairs) => (solved.push(pairTest(pairs)), schedule.solve(all, pairs));
    const start = { mapping: await procrustes(vectors, anchors), induced: NO_PAIRS };

    const { mapping } = await selfLearn(
      vectors,
      start,
      { anchors, seeds: NO_PAIRS, rejected },
      { ...schedule, solve },
      silentTask,
    );
    expect(solved.map((has) => [has(500, 501), has(100, 100)])).toEqual(schedule.rounds.map(() => [true, false]));
    expect(await accuracy(vectors, mapping)).toBeGreaterThan(0.95);
  },
);

test('the paper’s rounds end once the pairs have settled, unless their number is given', async () => {
  const vectors = await relatedSpaces();
  const supervision = { anchors: firstPairs(200), seeds: NO_PAIRS, rejected: NO_PAIRS };
  const start = { mapping: await procrustes(vectors, supervision.anchors), induced: NO_PAIRS };
  const learn = async (rounds) => {
    let done = 0;
    const schedule = fullSchedule({ method: 'procrustes', rounds, rigid: false }, vectors);
    const { mapping } = await selfLearn(vectors, start, supervision, schedule, { ...silentTask, report: () => done++ });
    return { done, accuracy: await accuracy(vectors, mapping) };
  };
  const [settled, given] = [await learn(undefined), await learn(5)];
  expect([settled.done, given.done]).toEqual([2, 5]);
  expect(settled.accuracy).toBe(given.accuracy);
});

test('CSLS is 2 cos(x, y) − r(x) − r(y), in both directions', async () => {
  const vectors = await relatedSpaces({ words: 150 });
  const space = new SharedSpace(vectors, await procrustes(vectors, firstPairs(30)));
  const [x, y] = [await space.mapped('source', range(150)), await space.mapped('target', range(150))];
  const r = (own, row, other) =>
    Array.from(range(150), (at) => own.dot(row, other, at))
      .sort((a, b) => b - a)
      .slice(0, 10)
      .reduce((sum, cosine) => sum + cosine / 10, 0);
  for (const [side, own, other] of [
    ['source', x, y],
    ['target', y, x],
  ]) {
    const expected = Array.from(range(150), (at) => 2 * own.dot(40, other, at) - r(own, 40, other) - r(other, at, own));
    const found = await space.csls(side, [40], 5);
    expect([...found.rows]).toEqual([...expected.keys()].sort((a, b) => expected[b] - expected[a]).slice(0, 5));
    found.rows.forEach((row, at) => expect(found.scores[at]).toBeCloseTo(expected[row], 5));
  }
});
