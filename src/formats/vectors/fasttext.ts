import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { inputError, type AfaraError } from '../../protocol/errors';
import type { Task } from '../../protocol/task';
import { readWindows } from '../files/sliding-window';
import { inspectFile } from '../files/unpack';
import { Collector, type VectorRequest } from './collector';
import { MAX_LINE_BYTES } from './limits';

const HEADER_BYTES = 92;
/** After an entry's spelling: a zero byte, an int64 count and a byte for its type. */
const ENTRY_TAIL_BYTES = 10;
/** A byte that says whether the matrix is quantised, then its rows and columns as int64. */
const MATRIX_HEADER_BYTES = 17;
const VERSIONS = [11, 12];
const SUPERVISED = 3;
const END_OF_SENTENCE = '</s>';
const [FNV_OFFSET, FNV_PRIME] = [2166136261, 16777619];
const REPORT_EVERY = 4096;

/** All that is needed to find a word's n-grams in a fastText model. */
export interface SubwordTable {
  dimensions: number;
  words: number;
  buckets: number;
  shortest: number;
  longest: number;
  matrixStart: number;
  fileSize: number;
}

interface Entry {
  word: string;
  count: number;
}

/** The matrix is often larger than memory, so it is read by position. */
export async function readFastText(
  file: string,
  request: VectorRequest,
  task: Task,
): Promise<{ collector: Collector; counts: Float64Array; subwords: SubwordTable }> {
  const { size, packing } = await inspectFile(file);
  if (packing)
    throw inputError(
      { file },
      'A fastText model cannot be read while it is packed.',
      'Unpack it, or use the .vec file that comes with it.',
    );
  const descriptor = openSync(file, 'r');
  try {
    const { entries: entryCount, ...header } = readHeader(file, descriptor);
    const collector = new Collector(file, header, request);
    const { entries, end } = await readEntries(file, entryCount, task);
    const subwords = { ...header, matrixStart: end + MATRIX_HEADER_BYTES, fileSize: size };
    checkMatrix(file, descriptor, subwords);
    const counts: number[] = [];
    for (const [row, { word, count }] of entries.slice(0, header.words).entries()) {
      if (collector.full) break;
      meanOfRows(descriptor, subwords, [row, ...ngramRows(word, subwords)], collector.values);
      if (collector.add(word)) counts.push(count);
      if (row % REPORT_EVERY === 0)
        task.report({
          stage: `Composing the words of ${basename(file)}`,
          fraction: Math.max(row / header.words, collector.progress()),
        });
    }
    return { collector, counts: Float64Array.from(counts), subwords };
  } finally {
    closeSync(descriptor);
  }
}

/** A vector for a word that the model has not seen, unless the model has no n-grams or is no longer there. */
export function embedFromSubwords(file: string, table: SubwordTable, word: string): Float32Array | undefined {
  const rows = ngramRows(word, table);
  if (rows.length === 0) return undefined;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    if (fstatSync(descriptor).size !== table.fileSize) return undefined;
    return meanOfRows(descriptor, table, rows, new Float32Array(table.dimensions));
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function damaged(file: string): AfaraError {
  return inputError({ file }, 'This fastText model is cut short or damaged.', 'Download or copy it again.');
}

function quantised(file: string): AfaraError {
  return inputError({ file }, 'This fastText model is quantised.', 'Use the full .bin model, or its .vec file.');
}

function readBytes(file: string, descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  if (readSync(descriptor, bytes, 0, length, position) < length) throw damaged(file);
  return bytes;
}

function readHeader(
  file: string,
  descriptor: number,
): Omit<SubwordTable, 'matrixStart' | 'fileSize'> & { entries: number } {
  const bytes = readBytes(file, descriptor, 0, HEADER_BYTES);
  const [version, dimensions, model, buckets, shortest, longest, entries, words] = [4, 8, 36, 40, 44, 48, 64, 68].map(
    (offset) => bytes.readInt32LE(offset),
  );
  if (!VERSIONS.includes(version))
    throw inputError(
      { file },
      `This fastText model has version ${version}, which Afara cannot read.`,
      'Use its .vec file.',
    );
  // Only quantising prunes the table of n-grams.
  if (bytes.readBigInt64LE(84) >= 0n) throw quantised(file);
  if (words < 0 || entries < words || buckets < 0) throw damaged(file);
  const hasNgrams = buckets > 0 && !(version === 11 && model === SUPERVISED);
  return { dimensions, buckets, shortest, longest: hasNgrams ? longest : 0, entries, words };
}

async function readEntries(file: string, count: number, task: Task): Promise<{ entries: Entry[]; end: number }> {
  const entries: Entry[] = [];
  let end = HEADER_BYTES;
  for await (const window of readWindows(file, task)) {
    const { bytes } = window;
    if (entries.length === 0) window.position = HEADER_BYTES;
    while (entries.length < count) {
      const start = window.position;
      const zero = bytes.indexOf(0, start);
      if (zero < 0 || zero + ENTRY_TAIL_BYTES > bytes.length) break;
      entries.push({ word: bytes.toString('utf8', start, zero), count: Number(bytes.readBigInt64LE(zero + 1)) });
      window.position = zero + ENTRY_TAIL_BYTES;
      end += window.position - start;
    }
    if (entries.length === count) return { entries, end };
    if (bytes.length - window.position > MAX_LINE_BYTES) break;
  }
  throw damaged(file);
}

function checkMatrix(file: string, descriptor: number, table: SubwordTable): void {
  const bytes = readBytes(file, descriptor, table.matrixStart - MATRIX_HEADER_BYTES, MATRIX_HEADER_BYTES);
  if (bytes[0] === 1) throw quantised(file);
  const [rows, columns] = [1, 9].map((offset) => Number(bytes.readBigInt64LE(offset)));
  const end = table.matrixStart + rows * columns * Float32Array.BYTES_PER_ELEMENT;
  if (rows !== table.words + table.buckets || columns !== table.dimensions || end > table.fileSize) throw damaged(file);
}

function ngramRows(word: string, { words, buckets, shortest, longest }: SubwordTable): number[] {
  if (word === END_OF_SENTENCE) return [];
  // fastText hashes signed bytes, which matters for every letter beyond ASCII.
  const bytes = new Int8Array(Buffer.from(`<${word}>`));
  const continues = (at: number): boolean => (bytes[at] & 0xc0) === 0x80;
  const rows: number[] = [];
  for (let start = 0; start < bytes.length; start++) {
    if (continues(start)) continue;
    let hash = FNV_OFFSET;
    for (let at = start, letters = 1; at < bytes.length && letters <= longest; letters++) {
      do hash = Math.imul(hash ^ bytes[at++], FNV_PRIME);
      while (continues(at));
      const bracket = letters === 1 && (start === 0 || at === bytes.length);
      if (letters >= shortest && !bracket) rows.push(words + ((hash >>> 0) % buckets));
    }
  }
  return rows;
}

function meanOfRows(
  descriptor: number,
  { matrixStart }: SubwordTable,
  rows: number[],
  mean: Float32Array,
): Float32Array {
  const values = new Float32Array(mean.length);
  const share = 1 / rows.length;
  mean.fill(0);
  for (const row of rows) {
    readSync(descriptor, values, 0, values.byteLength, matrixStart + row * values.byteLength);
    for (let i = 0; i < mean.length; i++) mean[i] += share * values[i];
  }
  return mean;
}
