import { binaryKernel, kernel, toMatrix } from './kernel';
import type { Matrix } from './matrix';

/** AB */
export const product = binaryKernel((graph, a, b) => graph.product(a, b));
/** AᵀB */
export const transposedProduct = binaryKernel((graph, a, b) => graph.transposedProduct(a, b));
/** ABᵀ */
export const productTransposed = binaryKernel((graph, a, b) => graph.productTransposed(a, b));

const scaleRows = kernel({ rows: 'float32' }, (graph, { rows }) => ({ unit: graph.unitRows(rows) }));

export async function unitRows(rows: Matrix): Promise<Matrix> {
  return toMatrix((await scaleRows({ rows })).unit);
}
