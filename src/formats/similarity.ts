import { commonest } from '../compute/grouping';
import { inputError } from '../protocol/errors';
import type { Pair } from '../protocol/sides';
import type { Task } from '../protocol/task';
import { readTable } from './table/table';

const REMEDY = 'Give a source word, a target word and a number on each line.';

/** Beside the scores of single raters, their mean is the one to correlate with. */
const MEAN = /\b(mean|average|avg)\b/i;

export interface RatedPair extends Pair {
  score: number;
}

/** The first two columns of words, and a column of numbers: the mean, the first after them, or the last before them. */
export async function readSimilarities(file: string, task: Task): Promise<RatedPair[]> {
  const { rows, spaced } = await readTable(file, task);
  const width = commonest(rows.map(({ cells }) => cells.length)) ?? 0;
  const columnsOf = (test: (cell: string) => boolean): number[] =>
    [...Array(width).keys()].filter(
      (column) => 2 * rows.filter(({ cells }) => cells[column] && test(cells[column])).length >= rows.length,
    );
  const [first, second] = columnsOf((cell) => !isNumber(cell));
  const numeric = columnsOf(isNumber);
  const headings = rows.find(({ cells }) => cells[first] && cells[second])?.cells ?? [];
  const scores =
    numeric.find((column) => MEAN.test(headings[column] ?? '')) ??
    numeric.find((column) => column > second) ??
    numeric[numeric.length - 1];

  const pairs: RatedPair[] = [];
  const unusable: number[] = [];
  let headed = false;
  for (const { line, cells } of rows) {
    const [source, target, score = ''] = [cells[first], cells[second], cells[scores]];
    const shifted = spaced && cells.length !== width;
    if (source && target && isNumber(score) && !shifted) pairs.push({ source, target, score: toNumber(score) });
    else if (pairs.length > 0 || headed) unusable.push(line);
    else headed = Boolean(source && target && score);
  }
  if (pairs.length === 0) throw inputError({ file }, 'No line holds two words and a score.', REMEDY);
  if (unusable.length > 0)
    task.warn(`${file}: Left out ${unusable.length} of its lines, the first at line ${unusable[0]}. ${REMEDY}`);
  return pairs;
}

function toNumber(cell: string): number {
  return Number(cell.normalize('NFKC').replace(',', '.'));
}

function isNumber(cell: string): boolean {
  return cell !== '' && Number.isFinite(toNumber(cell));
}
