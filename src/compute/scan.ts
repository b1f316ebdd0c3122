/**
 * The int8 pass of a search. Sorting all the scores would cost as much as computing them, so each group of rows is reduced
 * to its best score, and only the groups that can hold one of a query's best rows leave the runtime.
 */
import type { Graph, Value } from './graph';
import { kernel, vector, type Tensor } from './kernel';
import { range, type Matrix } from './matrix';
import type { Nearest } from './nearest';
import { GROUP_ROWS, type Tile } from './tiles';

const BLOCK_QUERIES = 128;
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
const leadingGroups: Picker = (graph, bests, { floors, k }) => {
  const [scores, groups] = graph.multiple('TopK', [bests, k], 2, { axis: 0, sorted: 0 });
  const queries = graph.op('Size', [floors]);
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

const scanKernel = (pick: Picker) =>
  kernel(SCAN_INPUTS, (graph, inputs) => {
    const scores = graph.op('MatMulInteger', [inputs.bytes, inputs.columns, inputs.zero]);
    const queries = graph.op('Shape', [inputs.floors]);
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

const scanLeading = scanKernel(leadingGroups);
const scanAboveFloor = scanKernel(groupsAboveFloor);

interface Block {
  /** The first of its queries. */
  first: number;
  columns: Tensor;
  scales: Float32Array;
}

/** Fills `best` with the rows of `tiles` that have the largest inner product with `queries`. */
export async function scanTiles(tiles: Tile[], queries: Matrix, best: Nearest): Promise<void> {
  const blocks: Block[] = [];
  for (let first = 0; first < queries.rows; first += BLOCK_QUERIES) {
    const { columns, scales } = await quantiseQueries({ queries: queries.slice(first, first + BLOCK_QUERIES) });
    blocks.push({ first, columns, scales: scales.data as Float32Array });
  }
  // A tile at a time, so that its bytes and its kernel's buffers stay in the processor's cache.
  for (const tile of tiles) for (const block of blocks) await scanTile(tile, block, best);
}

async function scanTile(tile: Tile, { first, columns, scales }: Block, best: Nearest): Promise<void> {
  const { start, rows, bytes, zero } = tile;
  const toBeat = new Int32Array(scales.length);
  for (let query = 0; query < toBeat.length; query++)
    toBeat[query] = Math.max(Math.floor(best.lastScore(first + query) / (scales[query] * tile.scale)), LOWEST_SCORE);
  // In the first tile there is no score to beat yet.
  const scan = start === 0 && rows >= best.k * GROUP_ROWS ? scanLeading : scanAboveFloor;
  const found = await scan({
    bytes,
    zero,
    columns,
    floors: vector(toBeat),
    k: vector(BigInt64Array.of(BigInt(best.k))),
  });
  offerGroups(tile, first, scales, found, best);
}

function offerGroups(
  { start, rows, scale }: Tile,
  first: number,
  scales: Float32Array,
  found: Record<'picked' | 'scores' | 'floors', Tensor>,
  best: Nearest,
): void {
  const [picked, scores, floors] = [found.picked, found.scores, found.floors].map(({ data }) => data as Int32Array);
  for (let at = 0; at < picked.length; at++) {
    const query = picked[at] % scales.length;
    const row = ((picked[at] - query) / scales.length) * GROUP_ROWS;
    const members = Math.min(GROUP_ROWS, rows - row);
    const floor = floors[query];
    for (let member = 0; member < members; member++) {
      const score = scores[at * GROUP_ROWS + member];
      if (score >= floor) best.offer(first + query, start + row + member, score * scales[query] * scale);
    }
  }
}
