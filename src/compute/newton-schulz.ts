/**
 * Matrix functions made only of products, so that they run on the tensor runtime, which has no SVD.
 * The iteration drives singular values to 1; each step is scaled as in Chen and Chow (2014). All values are float64.
 */
import type { Graph, Value } from './graph';

/** Directions weaker than this share of the whole are left out, as when there are fewer anchors than dimensions. */
const WEAKEST_SINGULAR_VALUE = 1e-5;
const WEAKEST_ROOT = 1e-3;

/** The `Gemm` coefficients of each step x ← βx + αx³ that takes all of [`least`, 1] to 1. */
function* steps(least: number): Generator<Record<'alpha' | 'beta', { float: number }>> {
  for (let low = least; low < 1 - 1e-7;) {
    // The margin keeps rounding from carrying a value past 1, and from there through zero.
    const scale = Math.sqrt(3 / (1 + low + low * low)) * (low < 0.9 ? 0.99 : 1);
    const [alpha, beta] = [-0.5 * scale ** 3, 1.5 * scale];
    yield { alpha: { float: alpha }, beta: { float: beta } };
    low = beta * low + alpha * low ** 3;
  }
}

function norm(graph: Graph, matrix: Value): Value {
  const squares = graph.op('ReduceSumSquare', [matrix], { keepdims: 0 });
  return graph.op('Sqrt', [graph.add(squares, graph.cast(1e-30, 'float64'))]);
}

/** UVᵀ, where USVᵀ is the singular value decomposition of `matrix`. */
export function orthogonalFactor(graph: Graph, matrix: Value): Value {
  let x = graph.divide(matrix, norm(graph, matrix));
  for (const step of steps(WEAKEST_SINGULAR_VALUE)) x = graph.op('Gemm', [x, graph.transposedProduct(x, x), x], step);
  return x;
}

/** The square root of a symmetric positive definite matrix, and its inverse. */
export function squareRoots(graph: Graph, matrix: Value): { root: Value; inverseRoot: Value } {
  const size = norm(graph, matrix);
  let root = graph.divide(matrix, size);
  let inverse = graph.op('EyeLike', [matrix]);
  for (const step of steps(WEAKEST_ROOT)) {
    const both = graph.product(inverse, root);
    [root, inverse] = [graph.op('Gemm', [root, both, root], step), graph.op('Gemm', [both, inverse, inverse], step)];
  }
  const scale = graph.op('Sqrt', [size]);
  return { root: graph.times(root, scale), inverseRoot: graph.divide(inverse, scale) };
}
