import type { Matrix } from './matrix';

/** Spread over several columns, it stays about as small as the other numbers, and costs them no precision. */
const COLUMNS = 4;

/** A term for each row, written as more columns so that it comes out of the product. Scores lose what all terms share. */
export class Bias {
  private readonly middle: number;
  private readonly weight: number;

  constructor(readonly values: Float32Array) {
    const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
    this.middle = (low + high) / 2;
    this.weight = Math.sqrt((high - this.middle) / COLUMNS) || 1e-3;
  }

  inRows(rows: Matrix, start: number): Matrix {
    return rows.widened(COLUMNS, (row) => (this.values[start + row] - this.middle) / (COLUMNS * this.weight));
  }

  inQueries(queries: Matrix): Matrix {
    return queries.widened(COLUMNS, () => this.weight);
  }
}
