import type { AlignmentSummary } from '../../protocol/alignment';
import type { RefinementState } from '../../protocol/engine';
import { toAfaraError } from '../../protocol/errors';
import type { Task } from '../../protocol/task';

/** Verdicts in quick succession share a refinement, but a steady stream cannot put it off for long. */
const PAUSE_MS = 1200;
const LONGEST_WAIT_MS = 6000;
/** A full disk, say, should not bring a complaint after every verdict. */
const REST_AFTER_FAILURE_MS = 5 * 60_000;

export interface Refinable {
  isStale(): Promise<boolean>;
  /** Resolves when the new revision is being served. */
  refine(task: Task, signal: AbortSignal): Promise<AlignmentSummary>;
  notify(state: RefinementState): void;
}

/** Decides when to refine in the background. One refinement runs at a time, and is left to finish. */
export class Refiner {
  private enabled = false;
  /** When the oldest change that no refinement has seen was made. */
  private wantedSince?: number;
  private restUntil = 0;
  private holds = 0;
  private timer?: NodeJS.Timeout;
  private running?: AbortController;

  constructor(private readonly subject: Refinable) {}

  enable(enabled: boolean): void {
    this.enabled = enabled;
    this.schedule();
  }

  /** The model may have gone stale. */
  request(): void {
    this.wantedSince ??= performance.now();
    this.schedule();
  }

  cancel(): void {
    this.wantedSince = undefined;
    clearTimeout(this.timer);
    this.running?.abort();
  }

  /** Stands aside for an alignment that the user asked for. */
  async standAside<Result>(work: () => Promise<Result>): Promise<Result> {
    this.cancel();
    this.holds++;
    try {
      const result = await work();
      this.restUntil = 0;
      return result;
    } finally {
      this.holds--;
      this.schedule();
    }
  }

  private schedule(): void {
    clearTimeout(this.timer);
    if (!this.enabled || this.wantedSince === undefined || this.running || this.holds > 0) return;
    const now = performance.now();
    const due = Math.max(this.restUntil, Math.min(now + PAUSE_MS, this.wantedSince + LONGEST_WAIT_MS));
    this.timer = setTimeout(() => void this.run(), Math.max(0, due - now));
  }

  private async run(): Promise<void> {
    const { subject } = this;
    const { signal } = (this.running = new AbortController());
    this.wantedSince = undefined;
    try {
      if (!(await subject.isStale()) || signal.aborted) return;
      subject.notify({ state: 'started' });
      // The summary carries the warnings.
      const task: Task = {
        report: (progress) => subject.notify({ state: 'progress', progress }),
        warn: () => undefined,
      };
      subject.notify({ state: 'ended', summary: await subject.refine(task, signal) });
    } catch (thrown) {
      const { kind, message } = toAfaraError(thrown);
      if (kind !== 'cancelled') this.restUntil = performance.now() + REST_AFTER_FAILURE_MS;
      subject.notify(kind === 'cancelled' ? { state: 'cancelled' } : { state: 'failed', message });
    } finally {
      this.running = undefined;
      this.schedule();
    }
  }
}
