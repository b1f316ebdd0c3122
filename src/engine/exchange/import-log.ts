import { stat } from 'node:fs/promises';
import { decodeText } from '../../formats/files/decode';
import { readPlain } from '../../formats/files/unpack';
import { readLimited } from '../../formats/files/whole-file';
import { LOG_NAME } from '../../project/log/folder';
import { parseLog } from '../../project/log/lines';
import type { LogRecord } from '../../project/log/record';
import type { VerdictLog } from '../../project/verdict-log';
import { inputError } from '../../protocol/errors';
import type { ImportSummary } from '../../protocol/exchange';
import type { Task } from '../../protocol/task';
import { isOnPair } from '../../protocol/verdicts';

const RECORD_START = /\{"formatVersion":\d+,"id":/;

/** By its name, or else by its beginning, since mail programs and messengers rename what they carry. */
export async function isLog(file: string): Promise<boolean> {
  if (LOG_NAME.test(file)) return true;
  // What is read from a pipe is gone, and would be missing from its word list.
  if (!(await stat(file)).isFile()) return false;
  for await (const start of readPlain(file)) return RECORD_START.test(decodeText(start));
  return false;
}

/** Merges a colleague's log or, unless it is to `save`, only says what that would bring. */
export async function importLog(
  log: VerdictLog,
  file: string,
  save: boolean,
  task: Task,
): Promise<Omit<ImportSummary, 'warnings'>> {
  const records = await readRecords(file, task);
  const known = records.filter((record) => log.lexicon.history.has(record)).length;
  const before = log.lexicon.disagreements().length;
  if (save) log.merge(records);
  else log.lexicon.add(records);
  const disagreements = log.lexicon.disagreements().length - before;
  if (disagreements > 0)
    task.warn(`New disagreements between reviewers: ${disagreements}. Settle them in the workbench.`);
  const pairs = records.flatMap((record) =>
    record.type === 'verdict' && isOnPair(record.verdict) ? log.lexicon.subjectOf(record.verdict) : [],
  );
  return {
    format: 'log',
    entries: records.length,
    pairs: new Set(pairs).size,
    added: records.length - known,
    known,
    notAnchors: [],
    unusable: [],
    conflicts: [],
  };
}

/** Each record once. */
async function readRecords(file: string, task: Task): Promise<LogRecord[]> {
  const { records, problems, tooNew } = parseLog(file, await readLimited(file));
  if (tooNew) throw inputError({ file }, 'A newer Afara wrote this log.', 'Update Afara to import it.');
  if (records.length === 0)
    throw inputError(
      { file },
      'This file holds no verdicts.',
      "Choose a .jsonl file from a project's .verdicts folder.",
    );
  for (const problem of problems) task.warn(problem);
  return [...new Map(records.map((record) => [record.id, record])).values()];
}
