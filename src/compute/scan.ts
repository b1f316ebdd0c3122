/**
 * The int8 pass of a search. Sorting all the scores would cost as much as computing them, so each group of rows is reduced
 * to its best score, and only the groups that can hold one of a query's best rows leave the runtime.
 */
import type { Graph, Value } from './graph';
import { kernel, vector, type Tensor } from './kernel';
import { range, type Matrix } from './matrix';
import type { Nearest } from './nearest';
import { GROUP_ROWS, inWholeGroups, type Tile } from './tiles';

const BLOCK_QUERIES = 256;
/** Seven bits: without VNNI, x86 adds two byte products in 16 bits, and eight bits on both sides would saturate that sum. */
const QUERY_LEVELS = 63;
const LOWEST_SCORE = -(2 ** 31);

/** A column for each query, on a scale of its own, so that its scores do not depend on the other queries. */
const quantiseQueries = kernel({ queries: 'float32' }, (graph, { queries }) => {
  const [largest, smallest] = ['ReduceMax', 'ReduceMin'].map((extreme) =>
    graph.op(extreme, [queries, [1]], { keepdims: 0 }),
  );
  const scales = graph.divide(graph.op('Max', [largest, graph.op('Neg', [smallest]), 1e-3]), QUERY_LEVELS);
  const zeros = graph.op('Expand', [graph.cast(0, 'int8'), graph.op('Shape', [scales])]);
  const bytes = graph.op('QuantizeLinear', [queries, scales, zeros], { axis: 0 });
  return { columns: graph.op('Transpose', [bytes]), scales };
});

const SCAN_INPUTS = {
  bytes: 'uint8',
  zero: 'uint8',
  columns: 'int8',
  /** For each query, what one unit of its whole-number scores is worth. */
  units: 'float32',
  bias: 'float32',
  /** For each query, the score to beat. */
  floors: 'int32',
  k: 'int64',
} as const;

type ScanInputs = Record<keyof typeof SCAN_INPUTS, Value>;

/**
 * Given the best score of each group for each query, picks the groups to read, as group × queries + query, and says for
 * each query what score is too low to matter.
 */
type Picker = (graph: Graph, bests: Value, inputs: ScanInputs) => Record<'picked' | 'floors', Value>;

/** The k best rows lie in the k best groups. */
const leadingGroups: Picker = (graph, bests, { units, k }) => {
  const [scores, groups] = graph.multiple('TopK', [bests, k], 2, { axis: 0, sorted: 0 });
  const queries = graph.op('Size', [units]);
  const query = graph.op('Range', [graph.cast(0, 'int64'), queries, graph.cast(1, 'int64')]);
  return { picked: graph.add(graph.times(groups, queries), query), floors: graph.op('ReduceMin', [scores, [0]]) };
};

const groupsAboveFloor: Picker = (graph, bests, { floors }) => ({
  picked: graph.op('NonZero', [flat(graph, graph.op('Greater', [bests, floors]))]),
  floors,
});

function flat(graph: Graph, values: Value): Value {
  return graph.op('Reshape', [values, [-1]]);
}

const scanKernel = (pick: Picker, biased: boolean) =>
  kernel(SCAN_INPUTS, (graph, inputs) => {
    const { bytes, zero, columns, units, bias } = inputs;
    const products = graph.op('MatMulInteger', [bytes, columns, zero]);
    const scores = biased
      ? graph.add(products, graph.cast(graph.divide(graph.op('Unsqueeze', [bias, [1]]), units), 'int32'))
      : products;
    const queries = graph.op('Shape', [units]);
    const grouped = graph.op('Reshape', [scores, graph.op('Concat', [[-1, GROUP_ROWS], queries], { axis: 0 })]);
    const { picked, floors } = pick(graph, graph.op('ReduceMax', [grouped, [1]], { keepdims: 0 }), inputs);
    const column = graph.op('Reshape', [picked, [-1, 1]]);
    const firsts = graph.add(
      column,
      graph.times(graph.divide(column, queries), graph.times(queries, [GROUP_ROWS - 1])),
    );
    const places = graph.add(firsts, graph.times([...range(GROUP_ROWS)], queries));
    return {
      picked: graph.cast(picked, 'int32'),
      scores: graph.op('GatherElements', [flat(graph, scores), flat(graph, places)]),
      floors,
    };
  });

const scanKernels = (biased: boolean) => ({
  leading: scanKernel(leadingGroups, biased),
  aboveFloor: scanKernel(groupsAboveFloor, biased),
});
const SCANS = { plain: scanKernels(false), biased: scanKernels(true) };

/** Fills `best` with the rows of `tiles` that have the largest inner product with `queries`, plus `bias[row]`. */
export async function scanTiles(tiles: Tile[], queries: Matrix, best: Nearest, bias?: Float32Array): Promise<void> {
  const scans = bias ? SCANS.biased : SCANS.plain;
  const biases = tiles.map(({ start, rows }) =>
    bias ? vector(Float32Array.from(inWholeGroups(rows), (row) => bias[start + row])) : 0,
  );
  const k = vector(BigInt64Array.of(BigInt(best.k)));
  for (let first = 0; first < queries.rows; first += BLOCK_QUERIES) {
    const { columns, scales } = await quantiseQueries({ queries: queries.slice(first, first + BLOCK_QUERIES) });
    const block = { best, first, units: new Float32Array(scales.data.length) };
    const floors = new Int32Array(block.units.length);
    const shared = { columns, k, units: vector(block.units), floors: vector(floors) };
    for (const [position, tile] of tiles.entries()) {
      for (let query = 0; query < floors.length; query++) {
        block.units[query] = (scales.data as Float32Array)[query] * tile.scale;
        floors[query] = Math.max(Math.floor(best.lastScore(first + query) / block.units[query]), LOWEST_SCORE);
      }
      // In the first tile there is no score to beat yet.
      const scan = position === 0 && tile.rows >= best.k * GROUP_ROWS ? scans.leading : scans.aboveFloor;
      offerGroups(block, tile, await scan({ ...shared, bytes: tile.bytes, zero: tile.zero, bias: biases[position] }));
    }
  }
}

function offerGroups(
  { best, first, units }: { best: Nearest; first: number; units: Float32Array },
  { start, rows }: Tile,
  found: Record<'picked' | 'scores' | 'floors', Tensor>,
): void {
  const [picked, scores, floors] = [found.picked, found.scores, found.floors].map(({ data }) => data as Int32Array);
  for (let at = 0; at < picked.length; at++) {
    const query = picked[at] % units.length;
    const row = ((picked[at] - query) / units.length) * GROUP_ROWS;
    const members = Math.min(GROUP_ROWS, rows - row);
    const floor = floors[query];
    for (let member = 0; member < members; member++) {
      const score = scores[at * GROUP_ROWS + member];
      if (score >= floor) best.offer(first + query, start + row + member, score * units[query]);
    }
  }
}
