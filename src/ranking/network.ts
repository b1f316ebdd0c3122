import type { Graph, Value } from '../compute/graph';
import { kernel, toMatrix } from '../compute/kernel';
import { Matrix } from '../compute/matrix';
import { redrawn, type Random } from '../compute/random';
import { FEATURE_COUNT, PRIOR_WEIGHTS } from './features';
import type { Lesson } from './lessons';
import { SLOTS, type Slate } from './slate';

/** A linear score, and one small hidden layer for what features say only together. It has no biases, so "none" scores 0. */
export type Network = Record<'linear' | 'hidden' | 'output', Matrix>;
const LAYERS = ['linear', 'hidden', 'output'] as const;

const HIDDEN_UNITS = 16;
const STEPS = 150;
const BATCH = 64;
const LEARNING_RATE = 0.1;
/** How many lessons the prior weights are worth: far more while lessons are so few that their accidents would be learned. */
const priorStrength = (lessons: number): number => 2 + 300 / lessons;
const IMPOSSIBLE = -1e4;

const NETWORK_INPUTS = { features: 'float32', linear: 'float32', hidden: 'float32', output: 'float32' } as const;

type NetworkInputs = Record<keyof typeof NETWORK_INPUTS, Value>;

function unitsOf(graph: Graph, { features, hidden }: NetworkInputs): Value {
  return graph.op('Tanh', [graph.product(features, hidden)]);
}

/** How the score changes with what goes into each hidden unit. */
function unitSlopesOf(graph: Graph, { output }: NetworkInputs, units: Value): Value {
  return graph.times(graph.subtract(1, graph.times(units, units)), graph.op('Transpose', [output]));
}

/** A row for each slate. */
function scoresOf(graph: Graph, { features, linear, output }: NetworkInputs, units: Value): Value {
  return graph.op('Reshape', [graph.add(graph.product(features, linear), graph.product(units, output)), [-1, SLOTS]]);
}

const scoreKernel = kernel(NETWORK_INPUTS, (graph, inputs) => ({
  scores: scoresOf(graph, inputs, unitsOf(graph, inputs)),
}));

const slopeKernel = kernel(NETWORK_INPUTS, (graph, inputs) => ({
  slopes: graph.add(
    graph.productTransposed(unitSlopesOf(graph, inputs, unitsOf(graph, inputs)), inputs.hidden),
    graph.op('Transpose', [inputs.linear]),
  ),
}));

/** Of the loss −log Σ p(slot), summed over the slots that may be right, where p is a softmax over the filled slots. */
const gradientKernel = kernel({ ...NETWORK_INPUTS, filled: 'float32', possible: 'float32' }, (graph, inputs) => {
  const units = unitsOf(graph, inputs);
  const scores = scoresOf(graph, inputs, units);
  const among = (slots: Value): Value => graph.op('Softmax', [graph.add(scores, slots)]);
  const errors = graph.op('Reshape', [graph.subtract(among(inputs.filled), among(inputs.possible)), [-1, 1]]);
  return {
    linear: graph.transposedProduct(inputs.features, errors),
    hidden: graph.transposedProduct(inputs.features, graph.times(unitSlopesOf(graph, inputs, units), errors)),
    output: graph.transposedProduct(units, errors),
  };
});

export function stackFeatures(slates: Slate[]): Matrix {
  const features = new Matrix(slates.length * SLOTS, FEATURE_COUNT);
  slates.forEach((slate, at) => features.data.set(slate.features, at * slate.features.length));
  return features;
}

/** A row for each slate, and a column for each slot. */
export async function scoreSlots(network: Network, features: Matrix): Promise<Matrix> {
  return toMatrix((await scoreKernel({ ...network, features })).scores);
}

/** For each row of features, how the score changes with each of them. */
export async function slopesAt(network: Network, features: Matrix): Promise<Matrix> {
  return toMatrix((await slopeKernel({ ...network, features })).slopes);
}

function priorNetwork(): Network {
  return {
    linear: new Matrix(FEATURE_COUNT, 1, PRIOR_WEIGHTS.slice()),
    hidden: new Matrix(FEATURE_COUNT, HIDDEN_UNITS),
    output: new Matrix(HIDDEN_UNITS, 1),
  };
}

/** Adam on small batches, drawn back to the prior by less the more lessons there are. */
export async function trainNetwork(lessons: Lesson[], random: Random): Promise<Network> {
  const prior = priorNetwork();
  if (lessons.length === 0) return prior;
  const network = {
    ...priorNetwork(),
    hidden: Matrix.filled(FEATURE_COUNT, HIDDEN_UNITS, () => 0.15 * random.gaussian()),
  };
  const moments = LAYERS.map((layer) => [0, 1].map(() => new Float64Array(network[layer].data.length)));
  const pull = priorStrength(lessons.length) / lessons.length;
  const batches = batchesOf(lessons);
  for (let step = 1; step <= STEPS; step++) {
    const batch = batches.next().value;
    const gradients = await gradientKernel({ ...network, ...batchInputs(batch) });
    const rate = (LEARNING_RATE * (1 - step / (STEPS + 1)) * Math.sqrt(1 - 0.99 ** step)) / (1 - 0.9 ** step);
    LAYERS.forEach((layer, at) => {
      const [mean, square] = moments[at];
      const weights = network[layer].data;
      (gradients[layer].data as Float32Array).forEach((sum, i) => {
        const gradient = sum / batch.length + pull * (weights[i] - prior[layer].data[i]);
        mean[i] += 0.1 * (gradient - mean[i]);
        square[i] += 0.01 * (gradient * gradient - square[i]);
        weights[i] -= (rate * mean[i]) / (Math.sqrt(square[i]) + 1e-6);
      });
    });
  }
  return network;
}

/** Each pass over the lessons deals them afresh into batches. */
function* batchesOf(lessons: Lesson[]): Generator<Lesson[], never> {
  const count = Math.max(1, Math.round(lessons.length / BATCH));
  for (let pass = 0; ; pass++) {
    const batches = Array.from({ length: count }, (): Lesson[] => []);
    for (const lesson of lessons) batches[redrawn(lesson.lot, pass) % count].push(lesson);
    yield* batches.filter((batch) => batch.length > 0);
  }
}

function batchInputs(batch: Lesson[]): Record<'features' | 'filled' | 'possible', Matrix> {
  const [filled, possible] = [0, 1].map(
    () => new Matrix(batch.length, SLOTS, new Float32Array(batch.length * SLOTS).fill(IMPOSSIBLE)),
  );
  batch.forEach((lesson, at) => {
    filled.data.fill(0, at * SLOTS, at * SLOTS + lesson.possible.length);
    lesson.possible.forEach((may, slot) => may && (possible.data[at * SLOTS + slot] = 0));
  });
  return { features: stackFeatures(batch.map(({ slate }) => slate)), filled, possible };
}

/** One wider network whose score is the mean of theirs. */
export function meanNetwork(networks: Network[]): Network {
  const { length } = networks;
  const units = length * HIDDEN_UNITS;
  const mean = {
    linear: new Matrix(FEATURE_COUNT, 1),
    hidden: new Matrix(FEATURE_COUNT, units),
    output: new Matrix(units, 1),
  };
  networks.forEach(({ linear, hidden, output }, at) => {
    mean.output.data.set(
      output.data.map((weight) => weight / length),
      at * HIDDEN_UNITS,
    );
    for (let feature = 0; feature < FEATURE_COUNT; feature++) {
      mean.linear.data[feature] += linear.data[feature] / length;
      mean.hidden.data.set(hidden.row(feature), feature * units + at * HIDDEN_UNITS);
    }
  });
  return mean;
}

/** Gives a network that was stored its matrices back. */
export function reviveNetwork({ linear, hidden, output }: Network): Network {
  return { linear: Matrix.revive(linear), hidden: Matrix.revive(hidden), output: Matrix.revive(output) };
}
