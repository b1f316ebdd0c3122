import { Bias } from './bias';
import { mapRows } from './mapped-rows';
import type { Matrix, RowStore } from './matrix';
import { Nearest } from './nearest';
import { scanTiles } from './scan';
import { TILE_ROWS, tileOf, type Tile } from './tiles';

/** Candidates kept beyond those asked for, since the int8 order is not quite the true one. */
const SPARE_CANDIDATES = 6;
const RESCORED_AT_ONCE = 2048;

export interface IndexOptions {
  /** Only this many of the first rows are searched. */
  limit?: number;
  /** Rows are multiplied by this and scaled to unit length. Without it they must be of about one length already. */
  map?: Matrix;
  /** For each row, what is added to its inner products. */
  bias?: Float32Array;
}

/** Vectors held in int8 for search by inner product. They are read again in float32 to score what is found. */
export class SearchIndex {
  private constructor(
    readonly rows: number,
    private readonly tiles: Tile[],
    private readonly store: RowStore,
    private readonly map?: Matrix,
    private readonly bias?: Bias,
  ) {}

  static async build(store: RowStore, options: IndexOptions = {}): Promise<SearchIndex> {
    const { limit = Infinity, map } = options;
    const bias = options.bias && new Bias(options.bias);
    const rows = Math.min(store.rows, limit);
    const tiles: Tile[] = [];
    for (let start = 0; start < rows; start += TILE_ROWS) {
      const vectors = store.slice(start, Math.min(start + TILE_ROWS, rows));
      if (bias) tiles.push(await tileOf(bias.inRows(map ? await mapRows(vectors, map) : vectors, start), start));
      else tiles.push(await tileOf(vectors, start, map));
    }
    return new SearchIndex(rows, tiles, store, map, bias);
  }

  /** The `k` rows, or all if they are fewer, with the largest inner product. */
  async nearest(queries: Matrix, k: number): Promise<Nearest> {
    const candidates = await this.roughlyNearest(queries, k + SPARE_CANDIDATES);
    return this.rescore(queries, candidates, k, (_, row, product) => product + (this.bias?.values[row] ?? 0));
  }

  /** The same by the int8 scores alone, which are off by about 0.002: enough for a shortlist or a mean. */
  async roughlyNearest(queries: Matrix, k: number): Promise<Nearest> {
    const best = new Nearest(queries.rows, Math.min(k, this.rows));
    await scanTiles(this.tiles, this.bias?.inQueries(queries) ?? queries, best);
    return best;
  }

  /** The `k` best `candidates` under a score made from their float32 inner products. */
  async rescore(
    queries: Matrix,
    candidates: Nearest,
    k: number,
    score: (query: number, row: number, product: number) => number,
  ): Promise<Nearest> {
    const products = await this.products(queries, candidates.rows, (at) => Math.floor(at / candidates.k));
    let at = 0;
    return candidates.rescored(k, (query, row) => score(query, row, products[at++]));
  }

  /** The float32 inner product of each of `rows`, which may be any rows of the store, with a query of its own. */
  async products(queries: Matrix, rows: Int32Array, queryAt: (at: number) => number): Promise<Float32Array> {
    const { store, map } = this;
    const products = new Float32Array(rows.length);
    // In the order of the store, so that each row is read and mapped once, and neighbours are read together.
    const order = new Float64Array(rows.length);
    for (let at = 0; at < rows.length; at++) order[at] = rows[at] * rows.length + at;
    const distinct: number[] = [];
    for (const code of order.sort()) {
      const row = Math.floor(code / rows.length);
      if (row !== distinct.at(-1)) distinct.push(row);
    }
    for (let start = 0, next = 0; start < distinct.length; start += RESCORED_AT_ONCE) {
      const some = distinct.slice(start, start + RESCORED_AT_ONCE);
      const vectors = map ? await mapRows(store.gather(some), map) : store.gather(some);
      for (let position = 0; position < some.length; position++) {
        const first = some[position] * rows.length;
        for (let at; (at = order[next] - first) < rows.length; next++)
          products[at] = vectors.dot(position, queries, queryAt(at));
      }
    }
    return products;
  }
}
