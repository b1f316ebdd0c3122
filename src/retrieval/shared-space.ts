import { mapRows } from '../compute/mapped-rows';
import { getOrAdd } from '../compute/maps';
import { Matrix, range, selection, spread, type RowStore } from '../compute/matrix';
import type { Nearest } from '../compute/nearest';
import { SearchIndex } from '../compute/search';
import { otherSide, type Side, type Sides } from '../protocol/sides';
import { Density } from './density';

/** A matrix for each side. The row vector x goes to the shared space as xM, scaled to unit length. */
export type Mapping = Sides<Matrix>;

/** CSLS considers every word of a small vocabulary, which takes seconds the first time, unless it is held to a shortlist. */
type Reach = 'shortlist';

const EXHAUSTIVE_PAIRS = 1e9;
/** The cosine neighbours that a shortlist holds. */
const SHORTLIST = 64;
/** Of these, the full score is found for those asked for and this many more. */
const SPARE_FINALISTS = 4;
/** The words that stand for a whole vocabulary when the finalists are picked. */
const SAMPLE_WORDS = 4096;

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

  /** Over the `limit` most frequent words of `side`. */
  index(side: Side, limit = Infinity): Promise<SearchIndex> {
    const name = `${side} ${Math.min(limit, this.vectors[side].rows)}`;
    return getOrAdd(this.indexes, name, () =>
      SearchIndex.build(this.vectors[side], { limit, map: this.mapping[side] }),
    );
  }

  /** Whether there are few enough pairs of words to consider every one of them. */
  get isSmall(): boolean {
    return this.vectors.source.rows * this.vectors.target.rows <= EXHAUSTIVE_PAIRS;
  }

  /** r for the words of `side`: over all the other words, or from a `sample` of that many words spread among them. */
  density(side: Side, sample = Infinity): Density {
    const across = otherSide(side);
    const { rows } = this.vectors[across];
    const exact = sample === Infinity && this.isSmall;
    const name = `${side} ${exact ? 'exact' : Math.min(sample, rows)}`;
    const neighbours = (): Promise<SearchIndex> =>
      rows <= sample
        ? this.index(across)
        : SearchIndex.build(selection(this.vectors[across], spread(sample, rows)), { map: this.mapping[across] });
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
  async csls(side: Side, rows: ArrayLike<number>, k: number, reach?: Reach): Promise<Nearest> {
    const [nearest, own] = [await this.inCslsOrder(side, rows, k, reach), await this.density(side).of(rows)];
    return nearest.rescored(k, (query, _, score) => 2 * score - own[rows[query]]);
  }

  /** By cos(x, y) − r(y) ÷ 2, which gives the same order without r(x). */
  async inCslsOrder(side: Side, rows: ArrayLike<number>, k: number, reach?: Reach): Promise<Nearest> {
    const across = otherSide(side);
    const queries = await this.mapped(side, rows);
    if (this.isSmall && reach !== 'shortlist') return (await this.penalisedIndex(across)).nearest(queries, k);
    // r(y) costs a search for each y, so it is found only where it can matter.
    const index = await this.index(across);
    const shortlist = await index.roughlyNearest(queries, Math.max(SHORTLIST, 2 * k));
    if (!this.isSmall) this.density(side).note(rows, shortlist);
    const rough = await this.density(across, SAMPLE_WORDS).of(shortlist.rows);
    const finalists = shortlist.rescored(k + SPARE_FINALISTS, (_, row, cosine) => cosine - rough[row] / 2);
    const density = await this.density(across).of(finalists.rows);
    return index.rescore(queries, finalists, k, (_, row, cosine) => cosine - density[row] / 2);
  }

  private penalisedIndex(side: Side): Promise<SearchIndex> {
    return getOrAdd(this.indexes, `${side} penalised`, async () => {
      const density = await this.density(side).of(range(this.vectors[side].rows));
      return SearchIndex.build(this.vectors[side], { map: this.mapping[side], bias: density.map((r) => -r / 2) });
    });
  }
}
