import { kernel, toMatrix } from '../compute/kernel';
import type { Matrix, RowStore } from '../compute/matrix';
import { bothSidesInTurn, type Sides } from '../protocol/sides';

const centre = kernel({ rows: 'float32' }, (graph, { rows }) => {
  const unit = graph.unitRows(rows);
  return { centred: graph.unitRows(graph.subtract(unit, graph.op('ReduceMean', [unit, [0]]))) };
});

/** Unit length, centre, unit length: what all words share says nothing about any of them. */
export async function centred(rows: Matrix): Promise<Matrix> {
  return toMatrix((await centre({ rows })).centred);
}

/** The `count` most frequent words of each side, centred whatever the project's normalisation is. */
export function frequentWords(vectors: Sides<RowStore>, count: number): Promise<Sides<Matrix>> {
  return bothSidesInTurn((side) => centred(vectors[side].slice(0, count)));
}
