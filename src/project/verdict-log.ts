import { getOrAdd } from '../compute/maps';
import type { AccuracyEstimate } from '../protocol/alignment';
import { AfaraError } from '../protocol/errors';
import type { Step, UndoState } from '../protocol/review';
import type { Task } from '../protocol/task';
import type { Channel, Verdict } from '../protocol/verdicts';
import { Lexicon, readLexicon } from './lexicon';
import { LogFolder } from './log/folder';
import { byTime, newStamp, type Act, type LogRecord } from './log/record';
import { composeStep } from './log/step';
import { LogWriter } from './log/writer';
import type { Project } from './project';

/** The history of estimates gets a point for every so many anchors, rather than one for every verdict. */
const ANCHORS_BETWEEN_ESTIMATES = 10;

/** A project's logs, open for reading and writing. `lexicon` only ever shows what has been read back from disk. */
export class VerdictLog {
  lexicon: Lexicon;
  /** Grows whenever the verdicts change. */
  version = 0;
  private readonly folder: LogFolder;
  private readonly writers = new Map<string, LogWriter>();

  constructor(private readonly project: Project) {
    this.folder = new LogFolder(project.verdictFolder);
    this.lexicon = new Lexicon(project.languages);
    this.refresh();
  }

  get problems(): string[] {
    return this.folder.problems;
  }

  /** Takes in what others have written. */
  refresh(quick = false): void {
    const { records, complete } = this.folder.read(quick);
    if (complete) this.lexicon = new Lexicon(this.project.languages);
    if (this.lexicon.add(records) || complete) this.version++;
  }

  /** One step, on disk when this returns. An import leaves out the verdicts that the reviewer has already given. */
  record(reviewer: string, verdicts: Verdict[], channel: Channel, settle = false): Step {
    const act = this.beginAct(reviewer, channel);
    const records = composeStep(this.lexicon, act, verdicts, settle);
    this.write(act.reviewer, records);
    return { verdicts: records.map(({ verdict }) => verdict), ...this.undoState(reviewer) };
  }

  /** Undoes the reviewer's last step, or redoes the one last undone. */
  reverse(type: 'undo' | 'redo', reviewer: string, channel: Channel): Step {
    const act = this.beginAct(reviewer, channel);
    const { history } = this.lexicon;
    const step = type === 'undo' ? history.toUndo(act.reviewer) : history.toRedo(act.reviewer);
    if (step) this.write(act.reviewer, [{ ...newStamp(), type, ...act, step: step.id }]);
    return { verdicts: step?.records.map(({ verdict }) => verdict) ?? [], ...this.undoState(reviewer) };
  }

  undoState(reviewer: string): UndoState {
    const { history } = this.lexicon;
    const name = reviewerName(reviewer);
    return { canUndo: history.toUndo(name) !== undefined, canRedo: history.toRedo(name) !== undefined };
  }

  /** Saves a colleague's records with their own ids and reviewers, so doing it again changes nothing. */
  merge(records: LogRecord[]): void {
    const reviewers = new Set(records.flatMap((record) => ('reviewer' in record ? record.reviewer : [])));
    this.write(
      [...reviewers].sort().join(' '),
      records.filter((record) => !this.lexicon.history.has(record)),
    );
  }

  /** An act builds on all that is on disk, whoever put it there. */
  private beginAct(reviewer: string, channel: Channel): Act {
    const name = reviewerName(reviewer);
    if (!name) throw new AfaraError('usage', "The reviewer's name is empty. Give a name.");
    this.refresh(true);
    return { reviewer: name, channel, turn: this.lexicon.history.nextTurn(name) };
  }

  private write(label: string, records: LogRecord[]): void {
    if (records.length === 0) return;
    getOrAdd(this.writers, label, () => new LogWriter(this.project.verdictFolder, label)).write(records);
    this.refresh(true);
  }
}

/** Warns of damaged lines and the like. */
export function openLog(project: Project, task: Task): VerdictLog {
  const log = new VerdictLog(project);
  for (const problem of log.problems) task.warn(problem);
  return log;
}

/** Adds to the history of estimates, unless it would say nothing new. */
export async function recordEstimate(
  project: Project,
  estimate: AccuracyEstimate,
  anchors: number,
  revision: string,
): Promise<void> {
  const last = (await readLexicon(project)).history.estimates.toSorted(byTime).at(-1);
  if (last && Math.abs(anchors - last.anchors) < ANCHORS_BETWEEN_ESTIMATES) {
    const [low, high] = last.estimate.interval;
    if (low <= estimate.p1 && estimate.p1 <= high) return;
  }
  new LogWriter(project.verdictFolder, 'estimate').write([
    { ...newStamp(), type: 'estimate', revision, anchors, estimate },
  ]);
}

/** The same for every encoding of a name. */
export function reviewerName(typed: string): string {
  return typed.normalize('NFC').trim();
}
