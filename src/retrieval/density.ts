import type { Matrix } from '../compute/matrix';
import type { Nearest } from '../compute/nearest';
import type { SearchIndex } from '../compute/search';

/** The neighbours that r is the mean over. */
export const CSLS_NEIGHBOURS = 10;
const BATCH_ROWS = 8192;

/** The r of CSLS: a word's mean cosine to its nearest words in the other language. Hubs have a high one. */
export class Density {
  private readonly values: Float32Array;
  private readonly largest: Float32Array;
  private index?: Promise<SearchIndex>;

  constructor(
    words: number,
    private readonly vectorsOf: (rows: Int32Array) => Promise<Matrix>,
    private readonly neighbours: () => Promise<SearchIndex>,
    private readonly exact: boolean,
  ) {
    this.values = new Float32Array(words).fill(NaN);
    this.largest = this.values.slice();
  }

  /** An array by row, in which at least `rows` are filled in. */
  async of(rows: ArrayLike<number>): Promise<Float32Array> {
    const { values } = this;
    const missing = Int32Array.from(new Set(Int32Array.from(rows).filter((row) => Number.isNaN(values[row])))).sort();
    for (let start = 0; start < missing.length; start += BATCH_ROWS) {
      const batch = missing.subarray(start, start + BATCH_ROWS);
      const index = await (this.index ??= this.neighbours());
      const vectors = await this.vectorsOf(batch);
      const nearest = await (this.exact
        ? index.nearest(vectors, CSLS_NEIGHBOURS)
        : index.roughlyNearest(vectors, CSLS_NEIGHBOURS));
      this.note(batch, nearest);
    }
    return values;
  }

  /** Takes r from a search for the neighbours of `rows` that was made anyway. */
  note(rows: ArrayLike<number>, nearest: Nearest): void {
    const { values, largest } = this;
    nearest.meanScores(CSLS_NEIGHBOURS).forEach((mean, at) => {
      values[rows[at]] = mean;
      largest[rows[at]] = nearest.scores[at * nearest.k];
    });
  }

  /** The cosine to the very nearest word, for a row that has been asked for. */
  nearestCosine(row: number): number {
    return this.largest[row];
  }
}
