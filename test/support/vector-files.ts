import { readVectors } from '../../src/formats/vectors/read-vectors';
import { Language } from '../../src/text/language';
import { recordingTask } from './files';
import { header, type Row } from './vec-text';

const floats = (values: number[]) => Buffer.from(Float32Array.from(values).buffer);
const int32s = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer);
const int64s = (...values: number[]) => Buffer.from(BigInt64Array.from(values, BigInt).buffer);

export function word2vecFile(rows: Row[], ending = '\n') {
  const records = rows.flatMap(([word, values]) => [Buffer.from(`${word} `), floats(values), Buffer.from(ending)]);
  return Buffer.concat([Buffer.from(header(rows)), ...records]);
}

/** A model whose n-grams are three letters long, and share the rows of `buckets`. */
export function fastTextFile(rows: Row[], buckets: number[][]) {
  const dimensions = rows[0][1].length;
  return Buffer.concat([
    int32s(793712314, 12, dimensions, 5, 5, 5, 5, 1, 2, 2, buckets.length, 3, 3, 100),
    Buffer.alloc(8),
    int32s(rows.length, rows.length, 0),
    int64s(1000, -1),
    ...rows.flatMap(([word], row) => [Buffer.from(`${word}\0`), int64s(100 - row), Buffer.of(0)]),
    Buffer.of(0),
    int64s(rows.length + buckets.length, dimensions),
    floats([...rows.flatMap(([, values]) => values), ...buckets.flat()]),
  ]);
}

/** A vector file's rows, as they are before any normalising. */
export async function readRows(file: string, maxWords = Infinity) {
  const task = recordingTask();
  const vectors: number[][] = [];
  const keep = (values: Float32Array) => void vectors.push([...values]);
  const { words, ...extras } = await readVectors(file, { language: new Language('yo'), maxWords, keep }, task);
  return { rows: words.map((word, row): Row => [word, vectors[row]]), warnings: task.warnings, ...extras };
}
