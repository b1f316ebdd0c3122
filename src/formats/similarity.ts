import { inputError } from '../protocol/errors';
import type { Pair } from '../protocol/sides';
import type { Task } from '../protocol/task';
import { readTable } from './table/table';

const SCORE = /^[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?$/i;
const REMEDY = 'Give a source word, a target word and a number on each line.';

export interface RatedPair extends Pair {
  score: number;
}

/** Rows of source word, target word and score. Titles and headings before the first of them are passed over. */
export async function readSimilarities(file: string, task: Task): Promise<RatedPair[]> {
  const pairs: RatedPair[] = [];
  const unusable: number[] = [];
  for (const { line, cells } of (await readTable(file)).rows) {
    const [source, target, score = ''] = cells;
    if (source && target && SCORE.test(score)) pairs.push({ source, target, score: Number(score.replace(',', '.')) });
    else if (pairs.length > 0) unusable.push(line);
  }
  if (pairs.length === 0) throw inputError({ file }, 'No line holds two words and a score.', REMEDY);
  if (unusable.length > 0)
    task.warn(`${file}: ${unusable.length} lines were left out, the first at line ${unusable[0]}. ${REMEDY}`);
  return pairs;
}
