import { Project } from '../../project/project';
import { openLog } from '../../project/verdict-log';
import { describePlace, inputError } from '../../protocol/errors';
import type { Step } from '../../protocol/review';
import type { Pair } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { PairRuling, PairVerdict } from '../../protocol/verdicts';

const ROWS_NAMED = 10;

interface Judgment {
  ruling: PairRuling;
  /** One pair, or the path of a word list. */
  subject: Pair | string;
  reviewer: string;
  note?: string;
  settle?: boolean;
}

/** Saves one ruling as one step, and gives those of its verdicts that another stands against. */
export async function judge(
  file: string,
  { ruling, subject, reviewer, note, settle }: Judgment,
  task: Task,
): Promise<{ step: Step; disputed: PairVerdict[] }> {
  const project = await Project.open(file);
  const log = openLog(project, task);
  const pairs = typeof subject === 'string' ? await listedPairs(project, subject, task) : [subject];
  const verdicts = pairs.map((pair) => ({ ...pair, ruling, ...(note !== undefined && { note }) }));
  const step = log.record(reviewer, verdicts, 'command-line', settle);
  return { step, disputed: verdicts.filter((pair) => log.lexicon.status(log.lexicon.keysOf(pair)) === 'disputed') };
}

export async function reverse(file: string, type: 'undo' | 'redo', reviewer: string, task: Task): Promise<Step> {
  return openLog(await Project.open(file), task).reverse(type, reviewer, 'command-line');
}

/** The readers load only here, so that a verdict on one pair starts quickly. */
async function listedPairs(project: Project, file: string, task: Task): Promise<Pair[]> {
  const { readWordList } = await import('../../formats/lexicons/word-list');
  const vocabularies = await (await import('../../project/vector-cache')).cachedVocabularies(project);
  const { pairs, unusable } = await readWordList(file, { languages: project.languages, vocabularies }, task);
  if (pairs.length === 0)
    throw inputError({ file }, 'This list holds no pairs.', 'Put a word and its translation on each line.');
  for (const { line, reason } of unusable.slice(0, ROWS_NAMED))
    task.warn(`${describePlace({ file, line })}: Skipped. ${reason}`);
  if (unusable.length > ROWS_NAMED) task.warn(`${file}: ${unusable.length - ROWS_NAMED} more rows were skipped.`);
  return pairs;
}
