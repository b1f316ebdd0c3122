import { binaryKernel } from '../compute/kernel';
import { getOrAdd } from '../compute/maps';
import { Matrix, range, selection, spread, type RowStore } from '../compute/matrix';
import type { Nearest } from '../compute/nearest';
import { SearchIndex } from '../compute/search';
import { otherSide, type Side, type Sides } from '../protocol/sides';
import { Density } from './density';

/** A matrix for each side. The row vector x goes to the shared space as xM, scaled to unit length. */
export type Mapping = Sides<Matrix>;

export const mapRows = binaryKernel((graph, rows, map) => graph.unitRows(graph.product(rows, map)));

/** Up to this many pairs of words, CSLS considers every one of them. */
const EXHAUSTIVE_PAIRS = 1e9;
/** Beyond it, CSLS starts from this many cosine neighbours. */
const SHORTLIST = 64;
/** Of these, the full score is found for those asked for and this many more. */
const SPARE_FINALISTS = 4;
/** The words that stand for a whole vocabulary when the finalists are picked. */
const SAMPLE_WORDS = 4096;
/** The words whose mapped vectors stay in memory as float32. Rarer ones are mapped again when they are scored. */
const HELD_WORDS = { usually: 30_000, forExactDensity: 250_000 };

/** Both languages under one mapping. Whatever is asked for is computed once, and nothing else is. */
export class SharedSpace {
  private readonly indexes = new Map<string, Promise<SearchIndex>>();
  private readonly densities = new Map<string, Density>();

  constructor(
    readonly vectors: Sides<RowStore>,
    readonly mapping: Mapping,
  ) {}

  async mapped(side: Side, rows: ArrayLike<number>): Promise<Matrix> {
    if (rows.length === 0) return new Matrix(0, this.mapping[side].columns);
    return mapRows(this.vectors[side].gather(rows), this.mapping[side]);
  }

  /** Over the `limit` most frequent words of `side`. `held` changes only its speed and size, so the first asker's stands. */
  index(side: Side, limit = Infinity, held = HELD_WORDS.usually): Promise<SearchIndex> {
    const name = `${side} ${Math.min(limit, this.vectors[side].rows)}`;
    const transform = (rows: Matrix): Promise<Matrix> => mapRows(rows, this.mapping[side]);
    return getOrAdd(this.indexes, name, () => SearchIndex.build(this.vectors[side], { limit, transform, held }));
  }

  /** r for the words of `side`: over all the other words, or from a `sample` of that many words spread among them. */
  density(side: Side, sample = Infinity): Density {
    const across = otherSide(side);
    const { rows } = this.vectors[across];
    const exact = sample === Infinity;
    const name = `${side} ${exact ? 'exact' : Math.min(sample, rows)}`;
    const neighbours = async (): Promise<SearchIndex> =>
      rows <= sample
        ? this.index(across, rows, exact ? HELD_WORDS.forExactDensity : undefined)
        : this.sampleIndex(across, sample);
    return getOrAdd(
      this.densities,
      name,
      () => new Density(this.vectors[side].rows, (some) => this.mapped(side, some), neighbours, exact),
    );
  }

  /** The words of the other language that are nearest to `rows` of `side`. */
  async cosine(side: Side, rows: ArrayLike<number>, k: number): Promise<Nearest> {
    return (await this.index(otherSide(side))).nearest(await this.mapped(side, rows), k);
  }

  /** The same by CSLS: 2 cos(x, y) − r(x) − r(y). */
  async csls(side: Side, rows: ArrayLike<number>, k: number): Promise<Nearest> {
    const across = otherSide(side);
    const [index, queries] = [await this.index(across), await this.mapped(side, rows)];
    const finalists = await this.finalists(across, queries, k);
    const [own, other] = [await this.density(side).of(rows), await this.density(across).of(finalists.rows)];
    const cosine = await index.products(queries, finalists.rows);
    return finalists.rescored(k, (query, row) => 2 * cosine(query, row) - own[rows[query]] - other[row]);
  }

  private sampleIndex(side: Side, count: number): Promise<SearchIndex> {
    const transform = (rows: Matrix): Promise<Matrix> => mapRows(rows, this.mapping[side]);
    return SearchIndex.build(selection(this.vectors[side], spread(count, this.vectors[side].rows)), {
      transform,
      held: 0,
    });
  }

  /** r(y) costs a search for each y, so on large vocabularies it is found only where it can matter. */
  private async finalists(side: Side, queries: Matrix, k: number): Promise<Nearest> {
    const index = await this.index(side);
    if (this.vectors.source.rows * this.vectors.target.rows <= EXHAUSTIVE_PAIRS) {
      const density = await this.density(side).of(range(index.rows));
      return index.nearest(
        queries,
        k,
        density.map((r) => -r / 2),
      );
    }
    const shortlist = await index.roughlyNearest(queries, Math.max(SHORTLIST, 2 * k));
    const rough = await this.density(side, SAMPLE_WORDS).of(shortlist.rows);
    return shortlist.rescored(k + SPARE_FINALISTS, (_, row, cosine) => 2 * cosine - rough[row]);
  }
}
