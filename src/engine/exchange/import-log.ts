import { stat } from 'node:fs/promises';
import { decodeText } from '../../formats/files/decode';
import { readPlain } from '../../formats/files/unpack';
import { readLimited } from '../../formats/files/whole-file';
import { metadataIn } from '../../formats/lexicons/cldf/locate';
import { listLogs, LOG_NAME } from '../../project/log/folder';
import { parseLog } from '../../project/log/lines';
import type { LogRecord } from '../../project/log/record';
import type { VerdictLog } from '../../project/verdict-log';
import { inputError } from '../../protocol/errors';
import type { ImportSummary } from '../../protocol/exchange';
import type { Task } from '../../protocol/task';
import { isOnPair } from '../../protocol/verdicts';
import { counted } from '../../protocol/wording';

const RECORD_START = /\{"formatVersion":\d+,"id":/;

/**
 * By its name, or else by its beginning, since mail programs and messengers rename what they carry.
 * A folder counts, unless it is a CLDF dataset.
 */
export async function isLog(file: string): Promise<boolean> {
  if (LOG_NAME.test(file)) return true;
  const found = await stat(file);
  // What is read from a pipe is gone, and would be missing from its word list.
  if (!found.isFile()) return found.isDirectory() && !(await metadataIn(file));
  for await (const start of readPlain(file)) return RECORD_START.test(decodeText(start));
  return false;
}

/** Merges a colleague's log or folder of logs or, unless it is to `save`, only says what that would bring. */
export async function importLog(
  log: VerdictLog,
  file: string,
  save: boolean,
  task: Task,
): Promise<Omit<ImportSummary, 'warnings'>> {
  const records = await readRecords(file, task);
  const verdicts = records.filter(({ type }) => type !== 'estimate');
  const known = verdicts.filter((record) => log.lexicon.history.has(record)).length;
  const before = log.lexicon.disagreements().length;
  if (save) log.merge(records);
  else log.lexicon.add(records);
  const disagreements = log.lexicon.disagreements().length - before;
  if (disagreements > 0) task.warn(`${counted(disagreements, 'new disagreement')} to settle in the workbench.`);
  const pairs = records.flatMap((record) =>
    record.type === 'verdict' && isOnPair(record.verdict) ? log.lexicon.subjectOf(record.verdict) : [],
  );
  return {
    format: 'log',
    entries: records.length,
    pairs: new Set(pairs).size,
    added: verdicts.length - known,
    known,
    notAnchors: [],
    unusable: [],
    conflicts: [],
  };
}

/** Each record once. */
async function readRecords(path: string, task: Task): Promise<LogRecord[]> {
  const byId = new Map<string, LogRecord>();
  const allProblems: string[] = [];
  for (const file of (await stat(path)).isDirectory() ? listLogs(path) : [path]) {
    const { records, problems, tooNew } = parseLog(file, await readLimited(file));
    if (tooNew) throw inputError({ file }, 'A newer Afara wrote this log.', 'Update Afara to import it.');
    for (const record of records) byId.set(record.id, record);
    for (const problem of problems) allProblems.push(problem);
  }
  if (byId.size === 0)
    throw inputError(
      { file: path },
      'It holds no verdicts.',
      "Choose a project's .verdicts folder, or a .jsonl file from it.",
    );
  for (const problem of allProblems) task.warn(problem);
  return [...byId.values()];
}
