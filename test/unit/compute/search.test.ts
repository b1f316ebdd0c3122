import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Matrix, range } from '../../../src/compute/matrix';
import { Nearest } from '../../../src/compute/nearest';
import { product, unitRows } from '../../../src/compute/products';
import { Random } from '../../../src/compute/random';
import { SearchIndex } from '../../../src/compute/search';
import { TILE_ROWS } from '../../../src/compute/tiles';
import { exactNearest } from '../../support/exact-search';

const unitVectors = (rows, columns, random) => unitRows(Matrix.filled(rows, columns, random.gaussian));

test('keeps the best scores, and of equal ones the more frequent word', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 4 }), fc.nat(), (scores, seed) => {
      const best = new Nearest(2, 4);
      for (const row of new Random(seed).shuffle(range(scores.length))) best.offer(1, row, scores[row]);
      expect([...best.rowsOf(1)]).toEqual([...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, 4));
      expect([...best.scoresOf(0)]).toEqual(Array(4).fill(-Infinity));
    }),
  );
});

test('finds what an exact search finds, at any size and with or without a bias', async () => {
  const size = (max) => fc.integer({ min: 1, max });
  await fc.assert(
    fc.asyncProperty(
      size(700),
      fc.integer({ min: 8, max: 41 }),
      size(12),
      fc.boolean(),
      async (rows, columns, k, biased) => {
        const random = new Random(rows);
        const [keys, queries] = [await unitVectors(rows, columns, random), await unitVectors(5, columns, random)];
        const bias = biased ? new Float32Array(rows).map(() => -0.3 * random.uniform()) : undefined;
        const found = await (await SearchIndex.build(keys, { bias })).nearest(queries, k);
        for (const query of range(5))
          expect([...found.rowsOf(query)]).toEqual(exactNearest(keys, queries, query, k, bias));
      },
    ),
    { numRuns: 40 },
  );
});

test.each([10, 500])('merges tiles and scores in float32, for the %d nearest', async (k) => {
  const keys = await unitVectors(2 * TILE_ROWS + 1, 32, new Random(1));
  const rows = [0, TILE_ROWS - 1, TILE_ROWS, 2 * TILE_ROWS];
  const queries = keys.gather(rows);
  const found = await (await SearchIndex.build(keys)).nearest(queries, k);
  rows.forEach((row, query) => {
    expect([...found.rowsOf(query)].slice(0, 0.9 * k)).toEqual(exactNearest(keys, queries, query, 0.9 * k));
    expect(found.rowsOf(query)[0]).toBe(row);
    expect(found.scoresOf(query)[0]).toBeCloseTo(1, 5);
  });
});

test('finds the nearest when they lie side by side, and when every score is negative', async () => {
  const random = new Random(1);
  const queries = await unitVectors(1, 16, random);
  // Each row is a little less opposed to the query than the one before it.
  const rows = TILE_ROWS + 45;
  const keys = Matrix.filled(rows, 16, () => 0);
  for (const row of range(rows))
    keys.row(row).set(queries.data.map((value) => -value * (row < rows - 20 ? 1 : (rows - row) / 25)));
  const found = await (await SearchIndex.build(keys)).nearest(queries, 10);
  expect([...found.rows]).toEqual([...range(10)].map((place) => rows - 1 - place));
});

test('searches rows under a mapping as it would the mapped rows', async () => {
  const random = new Random(1);
  const [keys, queries] = [Matrix.filled(900, 20, random.gaussian), await unitVectors(5, 20, random)];
  for (const map of [Matrix.identity(20), Matrix.filled(20, 20, random.gaussian)]) {
    const found = await (await SearchIndex.build(keys, { map, limit: 700 })).nearest(queries, 5);
    const mapped = await unitRows(await product(keys.slice(0, 700), map));
    for (const query of range(5)) expect([...found.rowsOf(query)]).toEqual(exactNearest(mapped, queries, query, 5));
  }
});

test('takes no queries, and a query of zeros', async () => {
  const index = await SearchIndex.build(await unitVectors(20, 8, new Random(1)));
  expect((await index.nearest(new Matrix(0, 8), 3)).rows).toHaveLength(0);
  expect([...(await index.nearest(new Matrix(1, 8), 3)).scores]).toEqual([0, 0, 0]);
});

test('many queries get the same answers as a few', async () => {
  const random = new Random(1);
  const [keys, queries] = [await unitVectors(500, 200, random), await unitVectors(3000, 200, random)];
  const index = await SearchIndex.build(keys);
  const few = await index.roughlyNearest(queries.slice(0, 20), 10);
  const many = await index.roughlyNearest(queries, 10);
  expect([many.rows.slice(0, 200), many.scores.slice(0, 200)]).toEqual([few.rows, few.scores]);
});
