import { close, openSync, readSync } from 'node:fs';
import { Matrix, type RowStore } from '../../compute/matrix';
import { AfaraError } from '../../protocol/errors';

/** The most frequent words are asked for again and again, so this many of the first numbers stay in memory. */
const HELD_NUMBERS = 2 ** 22;

/** Each file is open once, for as long as anything can still read it. */
const opened = new Map<string, WeakRef<RowFile>>();
const closer = new FinalizationRegistry<{ path: string; descriptor: number }>(({ path, descriptor }) => {
  close(descriptor, () => undefined);
  if (!opened.get(path)?.deref()) opened.delete(path);
});

/** Float32 rows on disk. The file is held open, so its reader is not disturbed when another process replaces it. */
export class RowFile implements RowStore {
  private readonly descriptor: number;
  private firstRows?: Matrix;

  private constructor(
    private readonly path: string,
    readonly rows: number,
    readonly columns: number,
  ) {
    this.descriptor = openSync(path, 'r');
    closer.register(this, { path, descriptor: this.descriptor });
  }

  /** A path must never be used again for other rows. */
  static open(path: string, rows: number, columns: number): RowFile {
    const file = opened.get(path)?.deref() ?? new RowFile(path, rows, columns);
    opened.set(path, new WeakRef(file));
    return file;
  }

  slice(start: number, end: number): Matrix {
    const last = Math.max(Math.min(end, this.rows), start);
    return last <= this.held.rows ? this.held.slice(start, last) : this.readRows(start, last - start);
  }

  gather(rows: ArrayLike<number>): Matrix {
    const { held } = this;
    const gathered = this.allocate(rows.length);
    for (let first = 0, run; first < rows.length; first += run) {
      const row = rows[first];
      for (run = 1; rows[first + run] === row + run;) run++;
      if (row >= 0 && row + run <= held.rows) gathered.data.set(held.slice(row, row + run).data, first * this.columns);
      else this.read(row, run, gathered, first);
    }
    return gathered;
  }

  private get held(): Matrix {
    return (this.firstRows ??= this.readRows(0, Math.min(this.rows, Math.floor(HELD_NUMBERS / this.columns))));
  }

  private readRows(start: number, count: number): Matrix {
    const rows = this.allocate(count);
    this.read(start, count, rows, 0);
    return rows;
  }

  /** Not zeroed, since every byte is about to be read. */
  private allocate(rows: number): Matrix {
    const { buffer } = Buffer.allocUnsafeSlow(rows * this.columns * Float32Array.BYTES_PER_ELEMENT);
    return new Matrix(rows, this.columns, new Float32Array(buffer));
  }

  private read(row: number, count: number, into: Matrix, intoRow: number): void {
    if (count === 0) return;
    if (!(row >= 0 && row + count <= this.rows)) throw new RangeError(`There is no row ${row} among ${this.rows}.`);
    const rowBytes = this.columns * Float32Array.BYTES_PER_ELEMENT;
    if (readSync(this.descriptor, into.data, intoRow * rowBytes, count * rowBytes, row * rowBytes) < count * rowBytes)
      throw new AfaraError(
        'storage',
        `${this.path}: The cache was cut short while in use. Try again, and it is rebuilt.`,
      );
  }
}
