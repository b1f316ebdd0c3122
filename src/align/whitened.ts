import type { Graph, Value } from '../compute/graph';
import { kernel, toMatrix } from '../compute/kernel';
import type { RowStore } from '../compute/matrix';
import { orthogonalFactor, squareRoots } from '../compute/newton-schulz';
import { bothSides, type Sides } from '../protocol/sides';
import { pairedVectors, type Mapping, type RowPairs } from './mapping';
import { procrustes } from './procrustes';

/** With fewer pairs for each dimension than this, whitening would fit their accidents. */
const PAIRS_PER_DIMENSION = 5;
/** As a share of the mean eigenvalue. */
const RIDGE = 0.01;

function covarianceRoots(graph: Graph, rows: Value, ridge: Value): ReturnType<typeof squareRoots> {
  const covariance = graph.transposedProduct(rows, rows);
  const identity = graph.op('EyeLike', [covariance]);
  const meanEigenvalue = graph.op('ReduceMean', [graph.sum(graph.times(covariance, identity), 1)]);
  const steadied = graph.add(covariance, graph.times(identity, graph.times(meanEigenvalue, ridge)));
  return squareRoots(graph, graph.cast(steadied, 'float64'));
}

// With USVᵀ the whitened cross-covariance and Q = UVᵀ, the re-weighting US^½Uᵀ is the root of USVᵀQᵀ. So no SVD is needed.
const solve = kernel({ source: 'float32', target: 'float32', ridge: 'float32' }, (graph, inputs) => {
  const chain = (...factors: Value[]): Value => factors.reduce((left, right) => graph.product(left, right));
  const { source: x, target: y } = bothSides((side) => covarianceRoots(graph, inputs[side], inputs.ridge));
  const cross = graph.cast(graph.transposedProduct(inputs.source, inputs.target), 'float64');
  const correlations = chain(x.inverseRoot, cross, y.inverseRoot);
  const rotation = orthogonalFactor(graph, correlations);
  const sourceWeights = squareRoots(graph, graph.productTransposed(correlations, rotation)).root;
  const targetWeights = graph.product(graph.transposedProduct(rotation, sourceWeights), rotation);
  return {
    source: graph.cast(chain(x.inverseRoot, sourceWeights, x.root, rotation), 'float32'),
    target: graph.cast(chain(y.inverseRoot, targetWeights, y.root), 'float32'),
  };
});

/** Whitens, rotates, weights each direction by how well it correlates, and de-whitens (Artetxe et al. 2018). */
export async function whitenedMapping(vectors: Sides<RowStore>, pairs: RowPairs): Promise<Mapping> {
  const dimensions = Math.max(vectors.source.columns, vectors.target.columns);
  if (pairs.source.length < PAIRS_PER_DIMENSION * dimensions) return procrustes(vectors, pairs);
  const maps = await solve({ ...pairedVectors(vectors, pairs), ridge: RIDGE });
  return bothSides((side) => toMatrix(maps[side]));
}
