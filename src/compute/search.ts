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
}

/** Vectors held in int8 for search by inner product. They are read again in float32 to score what is found. */
export class SearchIndex {
  private constructor(
    readonly rows: number,
    private readonly tiles: Tile[],
    private readonly store: RowStore,
    private readonly map?: Matrix,
  ) {}

  static async build(store: RowStore, { limit = Infinity, map }: IndexOptions = {}): Promise<SearchIndex> {
    const rows = Math.min(store.rows, limit);
    const tiles: Tile[] = [];
    for (let start = 0; start < rows; start += TILE_ROWS)
      tiles.push(await tileOf(store.slice(start, Math.min(start + TILE_ROWS, rows)), start, map));
    return new SearchIndex(rows, tiles, store, map);
  }

  /** The `k` rows, or all if they are fewer, with the largest inner product plus `bias[row]`. */
  async nearest(queries: Matrix, k: number, bias?: Float32Array): Promise<Nearest> {
    const candidates = await this.roughlyNearest(queries, k + SPARE_CANDIDATES, bias);
    return this.rescore(queries, candidates, k, (_, row, product) => product + (bias ? bias[row] : 0));
  }

  /** The same by the int8 scores alone, which are off by about 0.002: enough for a shortlist or a mean. */
  async roughlyNearest(queries: Matrix, k: number, bias?: Float32Array): Promise<Nearest> {
    const best = new Nearest(queries.rows, Math.min(k, this.rows));
    await scanTiles(this.tiles, queries, best, bias);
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
    const order = new Float64Array(rows).map((row, at) => row * rows.length + at).sort();
    const distinct = rows.toSorted().filter((row, at, sorted) => row !== sorted[at - 1]);
    for (let start = 0, next = 0; start < distinct.length; start += RESCORED_AT_ONCE) {
      const some = distinct.subarray(start, start + RESCORED_AT_ONCE);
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
