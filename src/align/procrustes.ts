import { binaryKernel } from '../compute/kernel';
import type { RowStore } from '../compute/matrix';
import { orthogonalFactor } from '../compute/newton-schulz';
import type { Sides } from '../protocol/sides';
import { asMapping, pairedVectors, type Mapping, type RowPairs } from './mapping';

const rotation = binaryKernel((graph, a, b) =>
  graph.cast(orthogonalFactor(graph, graph.cast(graph.transposedProduct(a, b), 'float64')), 'float32'),
);

/** The rotation of the source space that brings `pairs` closest: UVᵀ, where USVᵀ = AᵀB. */
export async function procrustes(vectors: Sides<RowStore>, pairs: RowPairs): Promise<Mapping> {
  const { source, target } = pairedVectors(vectors, pairs);
  return asMapping(await rotation(source, target));
}
