import { readFile } from 'node:fs/promises';
import type { AccuracyEstimate } from '../protocol/alignment';
import { AfaraError, inputError } from '../protocol/errors';
import type { Step, UndoState } from '../protocol/review';
import type { Channel, Verdict } from '../protocol/verdicts';
import { Lexicon } from './lexicon';
import { LogFolder } from './log/folder';
import { getOrAdd } from './log/history';
import { parseLog } from './log/lines';
import { byTime, newStamp, type Act, type LogRecord } from './log/record';
import { composeStep } from './log/step';
import { LogWriter } from './log/writer';
import type { Project } from './project';

/** The history of estimates gets a point for every so many anchors, rather than one for every verdict. */
const ANCHORS_BETWEEN_ESTIMATES = 10;

export interface LogImport {
  /** Records that the project did not have, and those that it had already. */
  added: number;
  known: number;
  /** Whose records the file holds. */
  reviewers: string[];
  problems: string[];
}

/** A project's logs, open for reading and writing. `lexicon` only ever shows what has been read back from disk. */
export class VerdictLog {
  lexicon: Lexicon;
  /** Grows whenever the verdicts change. */
  version = 0;
  private readonly folder: LogFolder;
  private readonly writers = new Map<string, LogWriter>();
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(private readonly project: Project) {
    this.folder = new LogFolder(project.verdictFolder);
    this.lexicon = new Lexicon(project.languages);
    this.read();
  }

  get problems(): string[] {
    return this.folder.problems;
  }

  /** Takes in what others have written, once the changes under way are saved. */
  refresh(): Promise<void> {
    return this.inTurn(() => Promise.resolve());
  }

  record(reviewer: string, verdicts: Verdict[], channel: Channel, settle = false): Promise<Step> {
    return this.inTurn(async () => {
      const act = this.actOf(reviewer, channel);
      const records = composeStep(this.lexicon, act, verdicts, settle);
      await this.write(act.reviewer, records);
      return { verdicts: records.map(({ verdict }) => verdict), ...this.undoState(reviewer) };
    });
  }

  /** Undoes the reviewer's last step, or redoes the one last undone. */
  reverse(type: 'undo' | 'redo', reviewer: string, channel: Channel): Promise<Step> {
    return this.inTurn(async () => {
      const act = this.actOf(reviewer, channel);
      const { history } = this.lexicon;
      const step = type === 'undo' ? history.toUndo(act.reviewer) : history.toRedo(act.reviewer);
      if (step) await this.write(act.reviewer, [{ ...newStamp(), type, ...act, step: step.id }]);
      return { verdicts: step?.records.map(({ verdict }) => verdict) ?? [], ...this.undoState(reviewer) };
    });
  }

  undoState(reviewer: string): UndoState {
    const { history } = this.lexicon;
    const name = reviewerName(reviewer);
    return { canUndo: history.toUndo(name) !== undefined, canRedo: history.toRedo(name) !== undefined };
  }

  /** Saves records as they are, but for those that the project has. Returns how many were new. */
  merge(label: string, records: LogRecord[]): Promise<number> {
    return this.inTurn(async () => {
      const missing = records.filter((record) => !this.lexicon.history.has(record));
      await this.write(label, missing);
      return missing.length;
    });
  }

  private actOf(reviewer: string, channel: Channel): Act {
    const name = reviewerName(reviewer);
    if (!name) throw new AfaraError('usage', "The reviewer's name is empty. Give a name.");
    return { reviewer: name, channel, turn: this.lexicon.history.nextTurn(name) };
  }

  /** Changes are made one at a time, each on top of all that is on disk. */
  private inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    const result = this.lastChange.then(() => {
      this.read();
      return change();
    });
    this.lastChange = result.catch(() => undefined);
    return result;
  }

  private async write(label: string, records: LogRecord[]): Promise<void> {
    if (records.length === 0) return;
    await getOrAdd(this.writers, label, () => new LogWriter(this.project.verdictFolder, label)).write(records);
    this.read();
  }

  private read(): void {
    const { records, complete } = this.folder.read();
    if (complete) this.lexicon = new Lexicon(this.project.languages);
    if (this.lexicon.add(records) || complete) this.version++;
  }
}

/** One step, on disk when this resolves. An import leaves out the verdicts that the reviewer has already given. */
export async function recordVerdicts(
  project: Project,
  reviewer: string,
  verdicts: Verdict[],
  channel: Channel,
): Promise<Step> {
  return new VerdictLog(project).record(reviewer, verdicts, channel);
}

/** Merges a colleague's log. Its records keep their ids and reviewers, so doing it again changes nothing. */
export async function importLog(project: Project, file: string): Promise<LogImport> {
  const { records, problems, tooNew } = parseLog(file, await readFile(file));
  if (tooNew) throw inputError({ file }, 'A newer Afara wrote this log.', 'Update Afara to import it.');
  if (records.length === 0)
    throw inputError(
      { file },
      'This file holds no verdicts.',
      "Choose a .jsonl file from a project's .verdicts folder.",
    );
  const distinct = [...new Map(records.map((record) => [record.id, record])).values()];
  const reviewers = [...new Set(distinct.flatMap((record) => ('reviewer' in record ? record.reviewer : [])))].sort();
  const added = await new VerdictLog(project).merge(reviewers.join(' '), distinct);
  return { added, known: distinct.length - added, reviewers, problems };
}

/** Adds to the history of estimates, unless it would say nothing new. */
export async function recordEstimate(
  project: Project,
  estimate: AccuracyEstimate,
  anchors: number,
  revision: string,
): Promise<void> {
  const log = new VerdictLog(project);
  const last = log.lexicon.history.estimates.toSorted(byTime).at(-1);
  if (last && Math.abs(anchors - last.anchors) < ANCHORS_BETWEEN_ESTIMATES) {
    const [low, high] = last.estimate.interval;
    if (low <= estimate.p1 && estimate.p1 <= high) return;
  }
  await log.merge('estimate', [{ ...newStamp(), type: 'estimate', revision, anchors, estimate }]);
}

/** The same for every encoding of a name. */
function reviewerName(typed: string): string {
  return typed.normalize('NFC').trim();
}
