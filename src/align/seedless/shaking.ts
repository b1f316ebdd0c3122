import { kernel, toMatrix, type Tensor } from '../../compute/kernel';
import { Matrix, range } from '../../compute/matrix';
import { orthogonalFactor } from '../../compute/newton-schulz';
import type { Random } from '../../compute/random';
import type { Sides } from '../../protocol/sides';

/** Any smaller, and a group holds no likely translation for most of its words. */
const SMALLEST_GROUP = 10;

const round = kernel(
  {
    source: 'float32',
    target: 'float32',
    sourceGroups: 'int32',
    targetGroups: 'int32',
    rotation: 'float32',
    pinned: 'float32',
  },
  (graph, inputs) => {
    const source = graph.op('Gather', [inputs.source, inputs.sourceGroups]);
    const target = graph.op('Gather', [inputs.target, inputs.targetGroups]);
    const mapped = graph.product(source, inputs.rotation);
    const cosines = graph.op('com.microsoft.FusedMatMul', [mapped, target], { transB: 1 });
    const flat = (groups: string) => graph.op('Flatten', [groups], { axis: 2 });
    /** CSLS with one neighbour: the nearest word of a small group stands for the ten nearest of all. */
    const partners = (words: string, axis: number) => {
      const density = graph.op('ReduceMax', [cosines, [3 - axis]]);
      const best = graph.op('ArgMax', [graph.subtract(cosines, graph.times(density, 0.5))], { axis, keepdims: 0 });
      return flat(graph.op('GatherND', [words, graph.op('Unsqueeze', [best, [2]])], { batch_dims: 1 }));
    };
    const forward = graph.op('Gemm', [flat(source), partners(target, 2), inputs.pinned], { transA: 1 });
    const both = graph.op('Gemm', [partners(source, 1), flat(target), forward], { transA: 1 });
    return { rotation: graph.cast(orthogonalFactor(graph, graph.cast(both, 'float64')), 'float32') };
  },
);

export interface Shaking {
  rounds: number;
  /** The more groups, the likelier that a word must do without its best partner. */
  groups: number;
  /** AᵀB of pairs that are part of every solve. */
  pinned?: Matrix;
}

/**
 * Stochastic self-learning (Artetxe et al. 2018), which shakes a rotation out of poor optima by hiding most words from
 * each word. Where they drop scores at random, we deal the words into random groups and pair them within each, so
 * that the hidden scores are never computed.
 */
export async function shake(
  words: Sides<Matrix>,
  start: Matrix,
  { rounds, groups, pinned = new Matrix(start.rows, start.columns) }: Shaking,
  random: Random,
): Promise<Matrix> {
  const fewest = Math.min(words.source.rows, words.target.rows);
  const count = Math.max(1, Math.min(groups, Math.floor(fewest / SMALLEST_GROUP)));
  const deal = ({ rows }: Matrix): Tensor => {
    const size = Math.floor(rows / count);
    return { dims: [count, size], data: random.shuffle(range(rows)).subarray(0, count * size) };
  };
  let rotation = start;
  for (let done = 0; done < rounds; done++) {
    const dealt = { sourceGroups: deal(words.source), targetGroups: deal(words.target) };
    rotation = toMatrix((await round({ ...words, ...dealt, rotation, pinned })).rotation);
  }
  return rotation;
}
