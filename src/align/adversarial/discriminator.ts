import type { Graph, Value } from '../../compute/graph';
import { Matrix } from '../../compute/matrix';
import type { Random } from '../../compute/random';

/**
 * Two hidden layers and one output, which says whether a vector is a mapped source word. Past the input, words are
 * columns: the runtime repacks the right operand of every product, and a batch is far smaller than the weights.
 */
export type Discriminator<T> = Record<'weights1' | 'bias1' | 'weights2' | 'bias2' | 'weights3' | 'bias3', T>;

const LEAK = 0.2;

export function randomDiscriminator(dimensions: number, hidden: number, random: Random): Discriminator<Matrix> {
  const draw = (rows: number, columns: number, inputs: number) =>
    Matrix.filled(rows, columns, () => (2 * random.uniform() - 1) / Math.sqrt(inputs));
  return {
    weights1: draw(hidden, dimensions, dimensions),
    bias1: draw(hidden, 1, dimensions),
    weights2: draw(hidden, hidden, hidden),
    bias2: draw(hidden, 1, hidden),
    weights3: draw(1, hidden, hidden),
    bias3: draw(1, 1, hidden),
  };
}

/** One step of gradient descent, in two parts that share the forward and backward pass. */
interface Descent {
  /** The discriminator after the step. */
  discriminator(): Discriminator<Value>;
  /** How the step would move the input vectors. */
  vectors(): Value;
}

/** Descends the summed cross-entropy between the outputs for the rows of `vectors` and their `labels`. */
export function descend(
  graph: Graph,
  { weights1, bias1, weights2, bias2, weights3, bias3 }: Discriminator<Value>,
  batch: { vectors: Value; labels: Value | number; rate: Value },
): Descent {
  const first = leakyRelu(graph, graph.op('Gemm', [weights1, batch.vectors, bias1], { transB: 1 }));
  const second = leakyRelu(graph, graph.op('Gemm', [weights2, first.output, bias2]));
  const belief = graph.op('Sigmoid', [graph.op('Gemm', [weights3, second.output, bias3])]);

  // Each is −rate × the gradient with respect to a layer's sums.
  const change3 = graph.times(graph.subtract(batch.labels, belief), batch.rate);
  const change2 = graph.times(graph.transposedProduct(weights3, change3), second.slope);
  const change1 = graph.times(graph.transposedProduct(weights2, change2), first.slope);

  return {
    discriminator: () => ({
      weights1: graph.op('Gemm', [change1, batch.vectors, weights1]),
      bias1: graph.add(bias1, graph.sum(change1, 1)),
      weights2: graph.op('Gemm', [change2, first.output, weights2], { transB: 1 }),
      bias2: graph.add(bias2, graph.sum(change2, 1)),
      weights3: graph.op('Gemm', [change3, second.output, weights3], { transB: 1 }),
      bias3: graph.add(bias3, graph.sum(change3, 1)),
    }),
    vectors: () => graph.transposedProduct(change1, weights1),
  };
}

function leakyRelu(graph: Graph, sums: Value): { output: Value; slope: Value } {
  // A step function made of arithmetic, which the runtime vectorises, unlike its `Where`.
  const slope = graph.op('Clip', [graph.times(sums, 1e30), LEAK, 1]);
  return { output: graph.times(sums, slope), slope };
}
