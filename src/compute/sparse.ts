import { kernel, toMatrix } from './kernel';
import { Matrix } from './matrix';

/** Rows are padded to whole segments, so that the runtime can treat any run of rows as one regular block. */
const SEGMENT = 32;
/** The rows that one tile gathers should stay in the processor's cache. */
const TILE_NUMBERS = 2 ** 18;

const weighSegments = kernel(
  { dense: 'float32', columns: 'int32', values: 'float32' },
  (graph, { dense, columns, values }) => ({
    sums: graph.op('Squeeze', [graph.product(values, graph.op('Gather', [dense, columns])), [1]]),
  }),
);

/** A float32 matrix that is mostly zeros, built row by row. */
export class SparseMatrix {
  private indices: Int32Array = new Int32Array(SEGMENT);
  private values: Float32Array = new Float32Array(SEGMENT);
  private length = 0;
  private ends: number[] = [];

  constructor(readonly columns: number) {}

  get rows(): number {
    return this.ends.length;
  }

  /** Adds an entry to the row under way. */
  add(column: number, value: number): void {
    if (this.length === this.values.length) this.reserve(2 * this.length);
    this.indices[this.length] = column;
    this.values[this.length++] = value;
  }

  endRow(): void {
    this.length = padded(this.length);
    this.ends.push(this.length);
  }

  transposed(): SparseMatrix {
    const { indices, values, length } = this;
    const result = new SparseMatrix(this.rows);
    const next = new Int32Array(this.columns);
    for (let at = 0; at < length; at++) if (values[at] !== 0) next[indices[at]]++;
    next.forEach((count, column) => {
      next[column] = result.length;
      result.length += count;
      result.endRow();
    });
    result.reserve(Math.max(result.length, SEGMENT));
    for (let row = 0, at = 0; row < this.rows; row++) {
      for (; at < this.ends[row]; at++) {
        if (values[at] === 0) continue;
        const to = next[indices[at]]++;
        result.indices[to] = row;
        result.values[to] = values[at];
      }
    }
    return result;
  }

  async times(dense: Matrix): Promise<Matrix> {
    const width = dense.columns;
    const result = new Matrix(this.rows, width);
    const step = padded(TILE_NUMBERS / width);
    for (let start = 0, row = 0; start < this.length; start += step) {
      const end = Math.min(start + step, this.length);
      const segments = (end - start) / SEGMENT;
      const { sums } = await weighSegments({
        dense,
        columns: { dims: [segments, SEGMENT], data: this.indices.subarray(start, end) },
        values: { dims: [segments, 1, SEGMENT], data: this.values.subarray(start, end) },
      });
      const { data } = toMatrix(sums);
      for (let segment = 0; segment < segments; segment++) {
        while (this.ends[row] <= start + segment * SEGMENT) row++;
        addInto(result.data, row * width, data, segment * width, width);
      }
    }
    return result;
  }

  private reserve(capacity: number): void {
    const [indices, values] = [new Int32Array(capacity), new Float32Array(capacity)];
    indices.set(this.indices);
    values.set(this.values);
    Object.assign(this, { indices, values });
  }
}

function padded(length: number): number {
  return Math.ceil(length / SEGMENT) * SEGMENT;
}

function addInto(sums: Float32Array, to: number, terms: Float32Array, from: number, count: number): void {
  for (let i = 0; i < count; i++) sums[to + i] += terms[from + i];
}
