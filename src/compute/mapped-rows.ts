import type { Graph, Value } from './graph';
import { kernel, toMatrix, type Tensor } from './kernel';
import type { Matrix } from './matrix';

/** A kernel on rows that have been multiplied by a matrix and scaled to unit length, without their leaving the runtime. */
export function mappedKernel<Output extends string>(
  define: (graph: Graph, mapped: Value) => Record<Output, Value>,
): (rows: Matrix, map: Matrix) => Promise<Record<Output, Tensor>> {
  const inputs = { rows: 'float32', map: 'float32' } as const;
  const turned = kernel(inputs, (graph, { rows, map }) => define(graph, graph.unitRows(graph.product(rows, map))));
  const unturned = kernel(inputs, (graph, { rows }) => define(graph, graph.unitRows(rows)));
  return (rows, map) => (map.isIdentity() ? unturned : turned)({ rows, map });
}

const mapping = mappedKernel((_, mapped) => ({ mapped }));

export async function mapRows(rows: Matrix, map: Matrix): Promise<Matrix> {
  return toMatrix((await mapping(rows, map)).mapped);
}
