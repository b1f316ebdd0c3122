import { readWordList } from '../../formats/lexicons/word-list';
import type { Project } from '../../project/project';
import { cachedVectors } from '../../project/vector-cache';
import { describePlace, inputError } from '../../protocol/errors';
import { bothSides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { PairRuling, PairVerdict } from '../../protocol/verdicts';

const ROWS_NAMED = 10;

/** One ruling on every pair of a word list. Cached vocabularies, if there are any, settle which column is which. */
export async function verdictsOnList(
  project: Project,
  file: string,
  ruling: PairRuling,
  task: Task,
): Promise<PairVerdict[]> {
  const vectors = await cachedVectors(project);
  const vocabularies = vectors && bothSides((side) => vectors[side].vocabulary);
  const { pairs, unusable } = await readWordList(file, { languages: project.languages, vocabularies }, task);
  if (pairs.length === 0)
    throw inputError({ file }, 'This list holds no pairs.', 'Put a word and its translation on each line.');
  for (const { line, reason } of unusable.slice(0, ROWS_NAMED))
    task.warn(`${describePlace({ file, line })}: Skipped. ${reason}`);
  if (unusable.length > ROWS_NAMED) task.warn(`${file}: ${unusable.length - ROWS_NAMED} more rows were skipped.`);
  return pairs.map((pair) => ({ ...pair, ruling }));
}
