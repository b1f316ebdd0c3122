import { closeSync, openSync, readSync, writeSync } from 'node:fs';
import { lengthOf } from '../../formats/vectors/collector';
import type { Normalization } from '../../protocol/settings';

/** Small enough to stay in the processor's cache between being filled and being written. */
const BATCH_NUMBERS = 2 ** 17;

/** Streams vectors to a file of float32 rows, normalised on the way. */
export class RowWriter {
  private readonly descriptor: number;
  private readonly batch = new Float32Array(BATCH_NUMBERS);
  private filled = 0;
  private written = 0;
  private sums = new Float64Array();

  constructor(
    path: string,
    private readonly normalize: Normalization,
  ) {
    this.descriptor = openSync(path, 'wx+');
  }

  readonly add = (values: Float32Array, length: number): void => {
    if (this.sums.length === 0) this.sums = new Float64Array(values.length);
    if (this.filled + values.length > BATCH_NUMBERS) this.flush();
    const { batch, filled, sums } = this;
    const scale = this.normalize === 'none' ? 1 : 1 / length;
    for (let i = 0; i < values.length; i++) sums[i] += batch[filled + i] = values[i] * scale;
    this.filled += values.length;
  };

  /** Centring needs the mean of all rows, so it is a second pass over the file. */
  finish(): { columns: number; mean?: Float32Array } {
    this.flush();
    const { descriptor, batch, sums, written } = this;
    const columns = sums.length;
    if (this.normalize !== 'center') return { columns };
    const mean = Float32Array.from(sums, (sum) => (sum * columns) / written);
    const step = BATCH_NUMBERS - (BATCH_NUMBERS % columns);
    for (let start = 0; start < written; start += step) {
      const rows = batch.subarray(0, Math.min(step, written - start));
      readSync(descriptor, rows, 0, rows.byteLength, start * rows.BYTES_PER_ELEMENT);
      for (let at = 0; at < rows.length; at += columns) centre(rows.subarray(at, at + columns), mean);
      this.write(rows, start);
    }
    return { columns, mean };
  }

  close(): void {
    closeSync(this.descriptor);
  }

  private flush(): void {
    this.write(this.batch.subarray(0, this.filled), this.written);
    this.written += this.filled;
    this.filled = 0;
  }

  private write(numbers: Float32Array, start: number): void {
    // A disk that is filling up takes part of a write, and fails on the next.
    for (let done = 0; done < numbers.byteLength;)
      done += writeSync(
        this.descriptor,
        numbers,
        done,
        numbers.byteLength - done,
        start * numbers.BYTES_PER_ELEMENT + done,
      );
  }
}

/** Normalises one more vector as the rows of a file were. */
export function normalized(values: Float32Array, normalize: Normalization, mean?: Float32Array): Float32Array {
  if (normalize !== 'none') scaleToUnit(values, lengthOf(values));
  if (mean) centre(values, mean);
  return values;
}

function centre(row: Float32Array, mean: Float32Array): void {
  let squares = 0;
  for (let i = 0; i < row.length; i++) {
    const value = (row[i] -= mean[i]);
    squares += value * value;
  }
  scaleToUnit(row, Math.sqrt(squares));
}

function scaleToUnit(row: Float32Array, length: number): void {
  const scale = length > 0 ? 1 / length : 0;
  for (let i = 0; i < row.length; i++) row[i] *= scale;
}
