import { readFile } from 'node:fs/promises';
import { getOrAdd } from '../compute/maps';
import type { AccuracyEstimate } from '../protocol/alignment';
import { AfaraError, inputError } from '../protocol/errors';
import type { Step, UndoState } from '../protocol/review';
import type { Channel, Verdict } from '../protocol/verdicts';
import { Lexicon, readLexicon } from './lexicon';
import { LogFolder } from './log/folder';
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

  /** Saves records as they are, but for those that the project has. Returns how many were new. */
  merge(label: string, records: LogRecord[]): number {
    const missing = records.filter((record) => !this.lexicon.history.has(record));
    this.write(label, missing);
    return missing.length;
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

/** One step, on disk when this resolves. An import leaves out the verdicts that the reviewer has already given. */
export async function recordVerdicts(
  project: Project,
  reviewer: string,
  verdicts: Verdict[],
  channel: Channel,
): Promise<Step> {
  return Promise.resolve(new VerdictLog(project).record(reviewer, verdicts, channel));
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
  const added = new VerdictLog(project).merge(reviewers.join(' '), distinct);
  return { added, known: distinct.length - added, reviewers, problems };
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
function reviewerName(typed: string): string {
  return typed.normalize('NFC').trim();
}
