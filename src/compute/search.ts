import type { Graph, Value } from './graph';
import { kernel, vector, type Tensor } from './kernel';
import { Matrix, type RowStore } from './matrix';
import { Nearest } from './nearest';

const TILE_ROWS = 32_768;
/** Scores in one product: enough to keep the threads busy, few enough to stay in the processor's cache. */
const SCORES_PER_STEP = 2 ** 22;
const QUERY_LEVELS = 127;
const QUERY_ZERO = 128;
/** Seven bits: without VNNI, x86 adds two byte products in 16 bits, and eight-bit keys would saturate that sum. */
const KEY_LEVELS = 63;
/** Candidates kept beyond those asked for, since the int8 order is not quite the true one. */
const SPARE_CANDIDATES = 6;
/** A kernel compiled for one tile's keys is a third faster on long vectors, which soon repays compiling it. */
const WORTH_OWN_KERNEL = { queries: 2500, dimensions: 192 };

/** Scales each row to whole numbers from `zero` − `levels` to `zero` + `levels`, with no intermediate as large as `rows`. */
function quantise(graph: Graph, rows: Value, levels: number, zero: Value): { bytes: Value; scales: Value } {
  const [largest, smallest] = ['ReduceMax', 'ReduceMin'].map((extreme) =>
    graph.op(extreme, [rows, [1]], { keepdims: 0 }),
  );
  const scales = graph.divide(graph.op('Max', [largest, graph.op('Neg', [smallest]), 1e-20]), levels);
  const zeros = graph.op('Expand', [zero, graph.op('Shape', [scales])]);
  return { bytes: graph.op('QuantizeLinear', [rows, scales, zeros], { axis: 0 }), scales };
}

const quantiseKeys = kernel({ rows: 'float32' }, (graph, { rows }) => {
  const { bytes, scales } = quantise(graph, rows, KEY_LEVELS, graph.cast(0, 'int8'));
  return { keys: graph.op('Transpose', [bytes]), keyScales: scales };
});

const SEARCH_INPUTS = { queries: 'float32', keys: 'int8', keyScales: 'float32', bias: 'float32', k: 'int64' } as const;

const searchKernel = (biased: boolean, ownKeys?: Tensor) =>
  kernel(SEARCH_INPUTS, (graph, { queries, keys, keyScales, bias, k }) => {
    const zero = graph.cast(QUERY_ZERO, 'uint8');
    const { bytes, scales: flatScales } = quantise(graph, queries, QUERY_LEVELS, zero);
    const scales = graph.op('Unsqueeze', [flatScales, [1]]);
    const searched = ownKeys ? graph.embed('int8', ownKeys.dims, ownKeys.data) : keys;
    const products = graph.op('com.microsoft.MatMulIntegerToFloat', [bytes, searched, 1, keyScales, zero]);
    // A query's own scale does not change its order, so unless a bias is added only the best scores need it.
    const all = biased ? graph.add(graph.times(products, scales), bias) : products;
    const [scores, rows] = graph.multiple('TopK', [all, k], 2, { sorted: 0 });
    return { scores: biased ? scores : graph.times(scores, scales), rows: graph.cast(rows, 'int32') };
  });
const plainSearch = searchKernel(false);
const biasedSearch = searchKernel(true);

interface Tile {
  start: number;
  rows: number;
  keys: Tensor;
  keyScales: Tensor;
  /** How many queries it has been searched for. */
  asked: number;
  ownSearch?: typeof plainSearch;
}

export interface IndexOptions {
  /** Only this many of the first rows are searched. */
  limit?: number;
  /** Applied to rows as they are read from the store. */
  transform?: (rows: Matrix) => Promise<Matrix>;
  /** About how many rows stay in memory as float32 too. The others take a fifth of the room, and are read again when needed. */
  held?: number;
}

/** Vectors held for search by inner product: candidates are found in int8, and scored in float32. */
export class SearchIndex {
  private readonly tiles: Tile[] = [];
  private readonly held: Matrix[] = [];
  private heldRows = 0;

  private constructor(
    readonly rows: number,
    private readonly gather: (rows: number[]) => Promise<Matrix>,
  ) {}

  static async build(store: RowStore, options: IndexOptions = {}): Promise<SearchIndex> {
    const { limit = Infinity, held = Infinity, transform = (rows) => Promise.resolve(rows) } = options;
    const index = new SearchIndex(Math.min(store.rows, limit), (rows) => transform(store.gather(rows)));
    for (let start = 0; start < index.rows; start += TILE_ROWS) {
      const vectors = await transform(store.slice(start, Math.min(start + TILE_ROWS, index.rows)));
      index.tiles.push({ start, rows: vectors.rows, asked: 0, ...(await quantiseKeys({ rows: vectors })) });
      if (start >= held) continue;
      index.held.push(vectors);
      index.heldRows += vectors.rows;
    }
    return index;
  }

  /** Gives the float32 inner product of any of `queries` with any of `rows`, which may be any rows of the store. */
  async products(queries: Matrix, rows: Int32Array): Promise<(query: number, row: number) => number> {
    const { held, heldRows } = this;
    const absent = [...new Set(rows.filter((row) => row >= heldRows))];
    const positions = new Map(absent.map((row, position) => [row, position]));
    const fetched = absent.length > 0 ? await this.gather(absent) : new Matrix(0, queries.columns);
    return (query, row) =>
      row < heldRows
        ? held[Math.floor(row / TILE_ROWS)].dot(row % TILE_ROWS, queries, query)
        : fetched.dot(positions.get(row) ?? NaN, queries, query);
  }

  /** The `k` rows, or all if they are fewer, with the largest inner product plus `bias[row]`. */
  async nearest(queries: Matrix, k: number, bias?: Float32Array): Promise<Nearest> {
    const candidates = await this.roughlyNearest(queries, k + SPARE_CANDIDATES, bias);
    const product = await this.products(queries, candidates.rows);
    return candidates.rescored(k, (query, row) => product(query, row) + (bias ? bias[row] : 0));
  }

  /** The same by the int8 scores alone, which are off by about 0.002: enough for a shortlist or a mean. */
  async roughlyNearest(queries: Matrix, k: number, bias?: Float32Array): Promise<Nearest> {
    const best = new Nearest(queries.rows, Math.min(k, this.rows));
    for (const tile of this.tiles) await searchTile(tile, queries, bias, best);
    return best;
  }
}

async function searchTile(tile: Tile, queries: Matrix, bias: Float32Array | undefined, best: Nearest): Promise<void> {
  const { start, keys, keyScales } = tile;
  const k = Math.min(best.k, tile.rows);
  const shared = {
    keys,
    keyScales,
    bias: bias ? vector(bias.subarray(start, start + tile.rows)) : 0,
    k: vector(BigInt64Array.of(BigInt(k))),
  };
  const search = bias ? biasedSearch : plainSearchOf(tile, queries);
  const step = Math.ceil(SCORES_PER_STEP / tile.rows);
  for (let first = 0; first < queries.rows; first += step) {
    const found = await search({ ...shared, queries: queries.slice(first, first + step) });
    const rows = found.rows.data as Int32Array;
    const scores = found.scores.data as Float32Array;
    // The runtime lists a heap, worst first, so going backwards moves fewer entries.
    for (let at = rows.length - 1; at >= 0; at--) best.offer(first + Math.floor(at / k), start + rows[at], scores[at]);
  }
}

function plainSearchOf(tile: Tile, { rows, columns }: Matrix): typeof plainSearch {
  tile.asked += rows;
  if (tile.asked < WORTH_OWN_KERNEL.queries || columns < WORTH_OWN_KERNEL.dimensions) return plainSearch;
  return (tile.ownSearch ??= searchKernel(false, tile.keys));
}
