import { EigenvalueDecomposition, Matrix as SmallMatrix } from 'ml-matrix';
import { Matrix } from './matrix';
import { product, transposedProduct } from './products';
import type { Random } from './random';
import type { SparseMatrix } from './sparse';

/** Spare directions make the wanted ones converge sooner. */
const OVERSAMPLING = 40;
const ITERATIONS = 4;
/** Below this share of the largest, an eigenvalue of a float32 product is rounding noise. */
const NOISE = 1e-7;

/**
 * V·S^`power` for the `rank` largest singular values of U·S·Vᵀ, by randomised subspace iteration (Halko et al. 2011).
 * Columns past the matrix's own rank are zero.
 */
export async function scaledRightVectors(
  matrix: SparseMatrix,
  { rank, power, random }: { rank: number; power: number; random: Random },
  report: (fraction: number) => void,
): Promise<Matrix> {
  const transposed = matrix.transposed();
  const width = rank + OVERSAMPLING;
  let right = Matrix.filled(matrix.columns, width, () => random.uniform() - 0.5);
  for (let iteration = 1; ; iteration++) {
    const left = await principalColumns(await matrix.times(right), width, 0);
    right = await transposed.times(left);
    report(iteration / ITERATIONS);
    if (iteration === ITERATIONS) return principalColumns(right, rank, power);
    right = await principalColumns(right, width, 0);
  }
}

/** U·S^`power` for the first `count` singular values of a tall matrix. With power 0, an orthonormal basis. */
async function principalColumns(tall: Matrix, count: number, power: number): Promise<Matrix> {
  const size = tall.columns;
  const gram = SmallMatrix.from1DArray(size, size, (await transposedProduct(tall, tall)).data);
  // In rising order.
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(gram, { assumeSymmetric: true });
  const rotation = new Matrix(size, count);
  for (let column = 0; column < count; column++) {
    const eigenvalue = realEigenvalues[size - 1 - column];
    if (!(eigenvalue > NOISE * realEigenvalues[size - 1])) break;
    const scale = eigenvalue ** ((power - 1) / 2);
    for (let row = 0; row < size; row++)
      rotation.data[row * count + column] = scale * eigenvectorMatrix.get(row, size - 1 - column);
  }
  return product(tall, rotation);
}
