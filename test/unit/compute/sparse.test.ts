import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Matrix } from '../../../src/compute/matrix';
import { product, transposedProduct } from '../../../src/compute/products';
import { Random } from '../../../src/compute/random';
import { SparseMatrix } from '../../../src/compute/sparse';
import { scaledRightVectors } from '../../../src/compute/truncated-svd';

function sparse(dense: Matrix) {
  const matrix = new SparseMatrix(dense.columns);
  for (let row = 0; row < dense.rows; row++) {
    dense.row(row).forEach((value, column) => value !== 0 && matrix.add(column, value));
    matrix.endRow();
  }
  return matrix;
}

test('products agree with those of the dense matrix', async () => {
  const size = fc.integer({ min: 1, max: 90 });
  await fc.assert(
    fc.asyncProperty(
      size,
      size,
      fc.constantFrom(1, 300),
      fc.constantFrom(0, 0.02, 0.7),
      async (rows, columns, width, share) => {
        const random = new Random(rows);
        const a = Matrix.filled(rows, columns, () => (random.uniform() < share ? 1 + random.below(5) : 0));
        const [b, c] = [columns, rows].map((height) => Matrix.filled(height, width, () => random.below(5)));
        expect((await sparse(a).times(b)).data.join()).toBe((await product(a, b)).data.join());
        expect((await sparse(a).transposed().times(c)).data.join()).toBe((await transposedProduct(a, c)).data.join());
      },
    ),
    { numRuns: 25 },
  );
});

test('finds the largest singular values, and nothing past the rank', async () => {
  const matrix = new Matrix(4, 3, Float32Array.of(0, 3, 0, 0, 4, 0, 2, 0, 0, 0, 0, 0));
  const found = await scaledRightVectors(sparse(matrix), { rank: 3, power: 1, random: new Random(1) }, () => undefined);
  expect([...found.data].map(Math.abs)).toEqual([0, 2, 0, 5, 0, 0, 0, 0, 0].map((value) => expect.closeTo(value, 2)));
});
