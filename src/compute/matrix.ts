/** Vectors that may be too many to hold in one buffer, or in memory at all. */
export interface RowStore {
  readonly rows: number;
  readonly columns: number;
  /** Rows from `start` up to `end`, or up to the last. The caller must not change them. */
  slice(start: number, end: number): Matrix;
  /** A copy of the given rows. */
  gather(rows: ArrayLike<number>): Matrix;
}

/** Row-major float32. */
export class Matrix implements RowStore {
  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly data: Float32Array = new Float32Array(rows * columns),
  ) {}

  static identity(rows: number, columns = rows): Matrix {
    const identity = new Matrix(rows, columns);
    for (let i = 0; i < Math.min(rows, columns); i++) identity.data[i * columns + i] = 1;
    return identity;
  }

  static filled(rows: number, columns: number, next: () => number): Matrix {
    return new Matrix(rows, columns, new Float32Array(rows * columns).map(next));
  }

  /** Gives a matrix its methods back after it was stored or sent to another thread. */
  static revive({ rows, columns, data }: Pick<Matrix, 'rows' | 'columns' | 'data'>): Matrix {
    return new Matrix(rows, columns, data);
  }

  isIdentity(): boolean {
    const { rows, columns, data } = this;
    if (rows !== columns) return false;
    for (let row = 0, at = 0; row < rows; row++)
      for (let column = 0; column < columns; column++) if (data[at++] !== Number(row === column)) return false;
    return true;
  }

  row(row: number): Float32Array {
    return this.data.subarray(row * this.columns, (row + 1) * this.columns);
  }

  slice(start: number, end: number): Matrix {
    const last = Math.min(end, this.rows);
    return new Matrix(last - start, this.columns, this.data.subarray(start * this.columns, last * this.columns));
  }

  gather(rows: ArrayLike<number>): Matrix {
    const gathered = new Matrix(rows.length, this.columns);
    for (let i = 0; i < rows.length; i++) gathered.data.set(this.row(rows[i]), i * this.columns);
    return gathered;
  }

  /** A copy with `count` more columns, which all hold the `value` of their row. */
  widened(count: number, value: (row: number) => number): Matrix {
    const wider = new Matrix(this.rows, this.columns + count);
    for (let row = 0; row < this.rows; row++) wider.row(row).fill(value(row), this.columns).set(this.row(row));
    return wider;
  }

  /** The inner product of one of its rows with a row of `other`. */
  dot(row: number, other: Matrix, otherRow: number): number {
    const { columns, data: a } = this;
    const b = other.data;
    const end = (row + 1) * columns;
    let [i, j] = [row * columns, otherRow * columns];
    // Separate sums let the processor overlap the additions.
    let [even, odd] = [0, 0];
    for (; i + 3 < end; i += 4, j += 4) {
      even += a[i] * b[j] + a[i + 2] * b[j + 2];
      odd += a[i + 1] * b[j + 1] + a[i + 3] * b[j + 3];
    }
    for (; i < end; i++, j++) even += a[i] * b[j];
    return even + odd;
  }
}

/** 0, 1, … up to `count`. */
export function range(count: number): Int32Array {
  return new Int32Array(count).map((_, index) => index);
}

/** `count` rows spaced evenly among the first `rows`. */
export function spread(count: number, rows: number): Int32Array {
  return range(count).map((at) => (at * rows) / count);
}

/** Some rows of a store, read only when they are asked for. */
export function selection(store: RowStore, rows: Int32Array): RowStore {
  return {
    rows: rows.length,
    columns: store.columns,
    slice: (start, end) => store.gather(rows.subarray(start, end)),
    gather: (some) => store.gather(Int32Array.from(some, (at) => rows[at])),
  };
}
