import type { Task } from '../../protocol/task';
import { Collector, type VectorRequest } from './collector';
import { detectFormat } from './detect';
import { readFastText, type SubwordTable } from './fasttext';
import { readTextVectors } from './text-vectors';
import { readWord2vec } from './word2vec';

export interface VectorWords {
  /** Keys, in the order in which their vectors were kept. */
  words: string[];
  counts?: Float64Array;
  capitals?: Map<string, string>;
  subwords?: SubwordTable;
}

/** Streams the vectors of a file in any format to `request.keep`. */
export async function readVectors(file: string, request: VectorRequest, task: Task): Promise<VectorWords> {
  const { collector, ...extras } = await collect(file, request, task);
  collector.finish(task);
  return { words: [...collector.words], ...extras };
}

async function collect(file: string, request: VectorRequest, task: Task): Promise<{ collector: Collector }> {
  const format = await detectFormat(file);
  if (format.kind === 'fasttext') return readFastText(file, request, task);
  const collector = new Collector(file, format, request);
  await (format.kind === 'text' ? readTextVectors : readWord2vec)(format, collector, task);
  return { collector };
}
