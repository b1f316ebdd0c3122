import { rm } from 'node:fs/promises';
import type { VectorRequest } from '../../formats/vectors/collector';
import type { SubwordTable } from '../../formats/vectors/fasttext';
import { readVectors, type VectorWords } from '../../formats/vectors/read-vectors';
import type { Normalization } from '../../protocol/settings';
import { keepingWarnings, type Task } from '../../protocol/task';
import { Language } from '../../text/language';
import { checksumsOf, stampOf } from '../fingerprint';
import { RowWriter } from './row-writer';

/** Plain data, so that it can go to another thread. */
export interface Conversion {
  language: string;
  maxWords: number;
  normalize: Normalization;
  /** Where the rows go. */
  rowFile: string;
}

/** All that is known about a file of rows. */
export interface Converted {
  /** Keys joined by line feeds, which is much quicker to store and send than a list. */
  words: string;
  columns: number;
  normalize: Normalization;
  mean?: Float32Array;
  counts?: Float64Array;
  capitals?: Map<string, string>;
  subwords?: SubwordTable;
  warnings: string[];
  stamp: string;
  checksums: number[];
}

export type VectorSource = (request: VectorRequest, task: Task) => Promise<VectorWords>;

export function fileSource(file: string): VectorSource {
  return (request, task) => readVectors(file, request, task);
}

export async function convert(source: VectorSource, conversion: Conversion, task: Task): Promise<Converted> {
  const { rowFile } = conversion;
  try {
    const converted = await writeRows(source, conversion, task);
    return { ...converted, stamp: await stampOf(rowFile), checksums: await checksumsOf(rowFile) };
  } catch (error) {
    await rm(rowFile, { force: true }).catch(() => undefined);
    throw error;
  }
}

async function writeRows(
  source: VectorSource,
  { language, maxWords, normalize, rowFile }: Conversion,
  task: Task,
): Promise<Omit<Converted, 'stamp' | 'checksums'>> {
  const warnings: string[] = [];
  const writer = new RowWriter(rowFile, normalize);
  try {
    const { words, ...extras } = await source(
      { language: new Language(language), maxWords, keep: writer.add },
      keepingWarnings(task, warnings),
    );
    return { words: words.join('\n'), ...extras, ...writer.finish(), normalize, warnings };
  } finally {
    writer.close();
  }
}
