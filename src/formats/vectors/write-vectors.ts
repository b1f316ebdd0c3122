import type { Matrix } from '../../compute/matrix';
import { writeOutput } from '../files/output-file';

const SPACE = 0x20;
const MINUS = 0x2d;
const LINE_FEED = 0x0a;
/** Five decimal places. */
const SCALE = 100_000;
/** Four characters in each: the two halves of a number under ten, such as `0.12` and `345 `. */
const fourCharacters = (spell: (digits: string) => string): Uint32Array =>
  Uint32Array.from({ length: 1000 }, (_, n) => Buffer.from(spell(String(n).padStart(3, '0'))).readUInt32LE());
const FIRST_HALVES = fourCharacters((digits) => `${digits[0]}.${digits.slice(1)}`);
const SECOND_HALVES = fourCharacters((digits) => `${digits} `);
/** No float32 needs more characters, with its space and sign. */
const MAX_NUMBER_BYTES = 16;
const ROWS_PER_PIECE = 512;
const NPY_PREAMBLE = '\x93NUMPY\x01\x00';
const NPY_ALIGNMENT = 64;

/** Writes a standard `.vec`. `tiles` holds the rows of `words` in order. The words of a phrase are joined by underscores. */
export async function writeVectors(
  path: string,
  words: readonly string[],
  tiles: Iterable<Matrix> | AsyncIterable<Matrix>,
): Promise<void> {
  async function* pieces(): AsyncGenerator<string | Uint8Array> {
    let written = 0;
    for await (const tile of tiles) {
      if (written === 0 && tile.rows > 0) yield `${words.length} ${tile.columns}\n`;
      for (let start = 0; start < tile.rows; start += ROWS_PER_PIECE) {
        const rows = tile.slice(start, start + ROWS_PER_PIECE);
        yield formatRows(words.slice(written, (written += rows.rows)), rows);
      }
    }
  }
  await writeOutput(path, pieces());
}

/** Writes NumPy's format, version 1.0: float32, row by row. */
export async function writeNpy(path: string, { rows, columns, data }: Matrix): Promise<void> {
  const description = `{'descr': '<f4', 'fortran_order': False, 'shape': (${rows}, ${columns}), }`;
  const start = NPY_PREAMBLE.length + Uint16Array.BYTES_PER_ELEMENT;
  const header = Buffer.alloc(Math.ceil((start + description.length + 1) / NPY_ALIGNMENT) * NPY_ALIGNMENT, ' ');
  header.write(NPY_PREAMBLE, 'latin1');
  header.writeUInt16LE(header.length - start, NPY_PREAMBLE.length);
  header.write(description, start);
  header[header.length - 1] = LINE_FEED;
  await writeOutput(path, [header, new Uint8Array(data.buffer, data.byteOffset, data.byteLength)]);
}

function formatRows(words: string[], rows: Matrix): Buffer {
  const bytes = Buffer.allocUnsafe(Buffer.byteLength(words.join('\n')) + 1 + rows.data.length * MAX_NUMBER_BYTES);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  words.forEach((word, row) => {
    at += bytes.write(word.replaceAll(' ', '_'), at);
    bytes[at++] = SPACE;
    at = formatNumbers(rows.row(row), bytes, view, at);
    bytes[at - 1] = LINE_FEED;
  });
  return bytes.subarray(0, at);
}

/** Writes each number and a space, many times faster than `toFixed`. Returns where they end. */
function formatNumbers(values: Float32Array, bytes: Buffer, view: DataView, start: number): number {
  let at = start;
  for (let column = 0; column < values.length; column++) {
    const value = values[column];
    const scaled = Math.abs(value) * SCALE + 0.5;
    if (scaled < 10 * SCALE) {
      const first = ((scaled | 0) / 1000) | 0;
      bytes[at] = MINUS;
      at += Number(value < 0);
      view.setUint32(at, FIRST_HALVES[first], true);
      view.setUint32(at + 4, SECOND_HALVES[(scaled | 0) - 1000 * first], true);
      at += 8;
    } else at += bytes.write(`${value.toPrecision(7)} `, at);
  }
  return at;
}
