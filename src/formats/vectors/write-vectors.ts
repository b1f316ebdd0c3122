import type { Matrix } from '../../compute/matrix';
import { writeOutput } from '../files/output-file';

const SPACE = 0x20;
const LINE_FEED = 0x0a;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const PLACES = 5;
const SCALE = 10 ** PLACES;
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
  let at = 0;
  words.forEach((word, row) => {
    at += bytes.write(word.replaceAll(' ', '_'), at);
    const values = rows.row(row);
    for (let column = 0; column < values.length; column++) at = formatNumber(values[column], bytes, at);
    bytes[at++] = LINE_FEED;
  });
  return bytes.subarray(0, at);
}

/** Writes a space and the number, many times faster than `toFixed`. Returns where it ends. */
function formatNumber(value: number, bytes: Buffer, start: number): number {
  const scaled = Math.abs(value) * SCALE + 0.5;
  if (!(scaled < 10 * SCALE)) return start + bytes.write(` ${value.toPrecision(7)}`, start);
  bytes[start] = SPACE;
  bytes[start + 1] = MINUS;
  const units = start + 1 + Number(value < 0);
  let digits = scaled | 0;
  for (let place = PLACES; place > 0; place--) {
    const rest = (digits / 10) | 0;
    bytes[units + 1 + place] = ZERO + digits - 10 * rest;
    digits = rest;
  }
  bytes[units] = ZERO + digits;
  bytes[units + 1] = POINT;
  return units + 2 + PLACES;
}
