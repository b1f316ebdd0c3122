import { Project } from '../../project/project';
import { cachedVocabularies } from '../../project/vector-cache';
import { openLog } from '../../project/verdict-log';
import { describePlace } from '../../protocol/errors';
import type { Step } from '../../protocol/review';
import { otherSide, SIDES, type Pair, type Side } from '../../protocol/sides';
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
  if (typeof subject !== 'string') await warnIfSwapped(project, subject, task);
  return { step, disputed: verdicts.filter((pair) => log.lexicon.status(log.lexicon.keysOf(pair)) === 'disputed') };
}

export async function reverse(file: string, type: 'undo' | 'redo', reviewer: string, task: Task): Promise<Step> {
  return openLog(await Project.open(file), task).reverse(type, reviewer, 'command-line');
}

/** An easy slip after looking a word up in reverse. */
async function warnIfSwapped(project: Project, pair: Pair, task: Task): Promise<void> {
  const vocabularies = await cachedVocabularies(project);
  const has = (side: Side, word: string): boolean =>
    vocabularies?.[side].rowOfKey(project.languages[side].key(word)) !== undefined;
  if (SIDES.every((side) => has(otherSide(side), pair[side])) && !SIDES.every((side) => has(side, pair[side])))
    task.warn(`The source word comes first. If you meant "${pair.target} ${pair.source}", undo this and give that.`);
}

/** The readers load only here, so that a verdict on one pair starts quickly. */
async function listedPairs(project: Project, file: string, task: Task): Promise<Pair[]> {
  const { emptyListError, readWordList } = await import('../../formats/lexicons/word-list');
  const vocabularies = await cachedVocabularies(project);
  const { pairs, unusable } = await readWordList(file, { languages: project.languages, vocabularies }, task);
  if (pairs.length === 0) throw emptyListError(file);
  for (const { line, reason } of unusable.slice(0, ROWS_NAMED))
    task.warn(`${describePlace({ file, line })}: Skipped. ${reason}`);
  if (unusable.length > ROWS_NAMED) task.warn(`${file}: ${unusable.length - ROWS_NAMED} more rows were skipped.`);
  return pairs;
}
