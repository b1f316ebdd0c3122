import { describe, expect, it } from 'vitest';
import { Matrix, range } from '../../../src/compute/matrix';
import { Nearest } from '../../../src/compute/nearest';
import { unitRows } from '../../../src/compute/products';
import { Random } from '../../../src/compute/random';
import { hubnessProfile } from '../../../src/retrieval/hubness';
import { invertedSoftmax } from '../../../src/retrieval/inverted-softmax';
import { layOut } from '../../../src/retrieval/layout';
import { SharedSpace } from '../../../src/retrieval/shared-space';

const random = new Random(1);
const randomVectors = (rows, columns) => unitRows(Matrix.filled(rows, columns, random.gaussian));

describe('inverted softmax', () => {
  it.each([
    ['source', 'target'],
    ['target', 'source'],
  ] as const)('follows its definition from the %s side, across tiles', async (side, across) => {
    const vectors = { source: await randomVectors(4200, 12), target: await randomVectors(600, 12) };
    const space = new SharedSpace(vectors, { source: Matrix.identity(12), target: Matrix.identity(12) });
    const weight = (headword, candidate) => Math.exp(30 * vectors[side].dot(headword, vectors[across], candidate));
    const headwords = Array.from(range(vectors[side].rows));
    const expected = Array.from(range(vectors[across].rows), (row) => ({
      row,
      score: weight(7, row) / headwords.reduce((sum, headword) => sum + weight(headword, row), 0),
    })).sort((a, b) => b.score - a.score);

    const { rows, scores } = await invertedSoftmax(space, side, [7], 5);
    expect([...rows]).toEqual(expected.slice(0, 5).map(({ row }) => row));
    scores.forEach((score, place) => expect(score).toBeCloseTo(expected[place].score, 4));
  });
});

describe('hubness', () => {
  const profileOf = (lists, candidates) => {
    const nearest = new Nearest(lists.length, lists[0].length);
    nearest.rows.set(lists.flat());
    return hubnessProfile(nearest, ['one', 'two', 'three', 'four'], candidates);
  };

  it('counts how often each word is retrieved, and by whom', () => {
    const profile = profileOf([[1], [1], [0], [1]], ['a', 'hub', 'c', 'd']);
    expect(profile.hubs[0]).toEqual({ word: 'hub', count: 3, attracts: ['one', 'two', 'four'] });
    expect(profile).toMatchObject({ neverRetrieved: 50, neverRetrievedExamples: ['c', 'd'] });
    expect(profile.histogram.map(({ words }) => words)).toEqual([2, 1, 1]);
    expect(profile.skewness).toBeCloseTo(1.5 / 1.5 ** 1.5, 6);
  });

  it('finds no skew when every word is retrieved by all', () => {
    expect(profileOf([[0, 1]], ['a', 'b']).skewness).toBe(0);
  });
});

describe('the layout', () => {
  it('keeps clusters together, and repeats with its seed', async () => {
    const vectors = Matrix.filled(60, 8, () => 0.1 * random.gaussian());
    for (let row = 0; row < 60; row++) vectors.row(row)[row % 3] += 1;
    const unit = await unitRows(vectors);
    const points = await layOut(unit, 1);
    points.forEach(({ x, y }, row) => {
      const distances = points.map((point, other) => (other === row ? Infinity : Math.hypot(point.x - x, point.y - y)));
      expect(distances.indexOf(Math.min(...distances)) % 3).toBe(row % 3);
    });
    expect(await layOut(unit, 1)).toEqual(points);
  });

  it.each([1, 2, 3, 4])('places as few as %i words', async (count) => {
    const points = await layOut(await randomVectors(count, 4), 1);
    expect(points.filter(({ x, y }) => Number.isFinite(x + y))).toHaveLength(count);
  });
});
