import { getOrAdd } from '../../compute/maps';
import { byTime, type EstimateRecord, type LogRecord, type ReversalRecord, type VerdictRecord } from './record';

/** Verdicts that were given as one, and are undone as one. */
export interface LoggedStep {
  id: string;
  records: VerdictRecord[];
  /** The reviewer's last undo or redo of this step. */
  reversal?: ReversalRecord;
}

interface Reviewer {
  lastTurn: number;
  steps: LoggedStep[];
}

/** Which records stand, and what each reviewer can undo. It depends on the set of records, never on their order. */
export class History {
  readonly estimates: EstimateRecord[] = [];
  private readonly ids = new Set<string>();
  private readonly steps = new Map<string, LoggedStep>();
  private readonly replacements = new Map<string, VerdictRecord[]>();
  private readonly byReviewer = new Map<string, Reviewer>();

  get reviewers(): string[] {
    return [...this.byReviewer.keys()].sort();
  }

  has(record: LogRecord): boolean {
    return this.ids.has(record.id);
  }

  add(record: LogRecord): void {
    this.ids.add(record.id);
    if (record.type === 'estimate') {
      this.estimates.push(record);
      return;
    }
    const reviewer = getOrAdd(this.byReviewer, record.reviewer, (): Reviewer => ({ lastTurn: 0, steps: [] }));
    reviewer.lastTurn = Math.max(reviewer.lastTurn, record.turn);
    const id = record.step ?? record.id;
    const step = getOrAdd(this.steps, id, (): LoggedStep => ({ id, records: [] }));
    if (record.type !== 'verdict') {
      if (!step.reversal || byTurn(record, step.reversal) > 0) step.reversal = record;
      return;
    }
    if (step.records.push(record) === 1) reviewer.steps.push(step);
    for (const replaced of record.replaces) getOrAdd(this.replacements, replaced, () => []).push(record);
  }

  /** A verdict stands until it is undone, or replaced by one that is not undone. */
  stands(record: VerdictRecord): boolean {
    return this.isLive(record) && !this.replacements.get(record.id)?.some((other) => this.isLive(other));
  }

  nextTurn(reviewer: string): number {
    return (this.byReviewer.get(reviewer)?.lastTurn ?? 0) + 1;
  }

  toUndo(reviewer: string): LoggedStep | undefined {
    return this.latest(reviewer, (step) => (isUndone(step) ? undefined : step.records[0]));
  }

  /** The step that was undone last, unless a new one has been taken since. */
  toRedo(reviewer: string): LoggedStep | undefined {
    const step = this.latest(reviewer, (step) => (isUndone(step) ? step.reversal : undefined));
    if (!step?.reversal) return undefined;
    const { turn } = step.reversal;
    return this.byReviewer.get(reviewer)?.steps.some(({ records }) => records[0].turn > turn) ? undefined : step;
  }

  /** Whether it has not been undone. It may have been replaced. */
  isLive(record: VerdictRecord): boolean {
    return !isUndone(this.steps.get(record.step ?? record.id));
  }

  private latest(reviewer: string, eventOf: (step: LoggedStep) => Turn | undefined): LoggedStep | undefined {
    let latestStep: LoggedStep | undefined;
    let latestEvent: Turn | undefined;
    for (const step of this.byReviewer.get(reviewer)?.steps ?? []) {
      const event = eventOf(step);
      if (!event || (latestEvent && byTurn(event, latestEvent) < 0)) continue;
      latestStep = step;
      latestEvent = event;
    }
    return latestStep;
  }
}

type Turn = VerdictRecord | ReversalRecord;

/** Turns tie only when one reviewer worked in two places at once. */
function byTurn(a: Turn, b: Turn): number {
  return a.turn - b.turn || byTime(a, b);
}

function isUndone(step?: LoggedStep): boolean {
  return step?.reversal?.type === 'undo';
}
