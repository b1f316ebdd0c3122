import type { Graph, Value } from '../../compute/graph';
import { kernel, toMatrix, type Tensor } from '../../compute/kernel';
import { Matrix } from '../../compute/matrix';
import type { Random } from '../../compute/random';
import type { Sides } from '../../protocol/sides';
import { descend, type Discriminator } from './discriminator';
import type { AdversarialSettings } from './presets';

/** All that training changes. A source vector x maps to x·mapping. */
export type Players<T = Matrix> = Discriminator<T> & { mapping: T };

/** All that chance decides in a run of steps. The first axis of each list of rows is the step. */
export interface Draws<T = Tensor> {
  /** The words that the discriminator learns from. */
  sourceRows: T;
  targetRows: T;
  /** Which of the `masks` drops out part of each of those words. */
  maskRows: T;
  /** The source words that the mapping learns from. */
  mappingRows: T;
}

type Table<T> = Sides<T> & { masks: T };

/** Drawing a mask for every word of every batch would cost more than a small discriminator does. */
const MASKS = 4096;

const INPUT_TYPES = {
  mapping: 'float32',
  weights1: 'float32',
  bias1: 'float32',
  weights2: 'float32',
  bias2: 'float32',
  weights3: 'float32',
  bias3: 'float32',
  source: 'float32',
  target: 'float32',
  masks: 'float32',
  labels: 'float32',
  mappingRate: 'float32',
  discriminatorRate: 'float32',
  sourceRows: 'int32',
  targetRows: 'int32',
  maskRows: 'int32',
  mappingRows: 'int32',
  steps: 'int64',
} as const;
type Inputs = Record<keyof typeof INPUT_TYPES, Value>;

/** The discriminator learns to tell mapped source words from target words, and the mapping learns to fool it. */
export class Game {
  readonly table: Table<Matrix>;
  private readonly labels: Matrix;
  private readonly run;

  constructor(
    words: Sides<Matrix>,
    private readonly settings: AdversarialSettings,
    private readonly random: Random,
  ) {
    const { batch, smoothing, inputDropout } = settings;
    const keep = () => (random.uniform() < inputDropout ? 0 : 1 / (1 - inputDropout));
    this.table = { ...words, masks: Matrix.filled(MASKS, words.target.columns, keep) };
    this.labels = new Matrix(1, 2 * batch);
    this.labels.data.fill(1 - smoothing).fill(smoothing, batch);
    // Many steps to a run, since a run copies all the weights out of the runtime.
    this.run = kernel(INPUT_TYPES, (graph, inputs) => {
      const { mapping, weights1, bias1, weights2, bias2, weights3, bias3 } = inputs;
      const players = { mapping, weights1, bias1, weights2, bias2, weights3, bias3 };
      return graph.repeat(inputs.steps, players, (current, step) => defineStep(graph, current, step, inputs, settings));
    });
  }

  draw(steps: number): Draws {
    const { batch, discriminatorSteps } = this.settings;
    const rowsOf = ({ rows }: Matrix, ...dims: number[]): Tensor => {
      const data = new Int32Array(dims.reduce((size, length) => size * length));
      for (let i = 0; i < data.length; i++) data[i] = this.random.below(rows);
      return { dims, data };
    };
    return {
      sourceRows: rowsOf(this.table.source, steps, discriminatorSteps, batch),
      targetRows: rowsOf(this.table.target, steps, discriminatorSteps, batch),
      maskRows: rowsOf(this.table.masks, steps, discriminatorSteps, 2 * batch),
      mappingRows: rowsOf(this.table.source, steps, batch),
    };
  }

  async play(players: Players, draws: Draws, rates: AdversarialSettings['rates']): Promise<Players> {
    // Both losses are means over the words of a batch.
    const words = this.labels.columns;
    const next = await this.run({
      ...players,
      ...this.table,
      ...draws,
      labels: this.labels,
      mappingRate: rates.mapping / words,
      discriminatorRate: rates.discriminator / words,
      steps: { dims: [], data: BigInt64Array.of(BigInt(draws.mappingRows.dims[0])) },
    });
    return Object.fromEntries(Object.entries(next).map(([name, tensor]) => [name, toMatrix(tensor)])) as Players;
  }
}

/** Steps of the discriminator, one step of the mapping, and the orthogonality update. */
function defineStep(
  graph: Graph,
  { mapping, ...discriminator }: Players<Value>,
  step: Value,
  inputs: Inputs,
  { discriminatorSteps, smoothing, orthogonality }: AdversarialSettings,
): Players<Value> {
  const drawn = (table: Value, rows: Value) => graph.op('Gather', [table, graph.op('Gather', [rows, step])]);

  const mapped = graph.product(drawn(inputs.source, inputs.sourceRows), mapping);
  const mixed = graph.op('Concat', [mapped, drawn(inputs.target, inputs.targetRows)], { axis: 1 });
  const noisy = graph.op('Flatten', [graph.times(mixed, drawn(inputs.masks, inputs.maskRows))], { axis: 2 });
  for (const vectors of graph.multiple('Split', [noisy], discriminatorSteps, { num_outputs: discriminatorSteps })) {
    const batch = { vectors, labels: inputs.labels, rate: inputs.discriminatorRate };
    discriminator = descend(graph, discriminator, batch).discriminator();
  }

  // The labels are flipped. The target half of the batch is left out, as it has no gradient for the mapping.
  const sources = drawn(inputs.source, inputs.mappingRows);
  const batch = { vectors: graph.product(sources, mapping), labels: smoothing, rate: inputs.mappingRate };
  const moved = graph.op('Gemm', [sources, descend(graph, discriminator, batch).vectors(), mapping], { transA: 1 });

  // W ← (1 + β)W − β(WWᵀ)W
  const weights = { alpha: { float: -orthogonality }, beta: { float: 1 + orthogonality } };
  return {
    ...discriminator,
    mapping: graph.op('Gemm', [graph.productTransposed(moved, moved), moved, moved], weights),
  };
}
