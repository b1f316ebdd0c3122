import * as vscode from 'vscode';
import type { RefinementState } from '../../protocol/engine';
import { toAfaraError } from '../../protocol/errors';
import type { JobName, JobRequest, JobResult } from '../../protocol/jobs';
import { silentTask, type Progress, type Task } from '../../protocol/task';
import type { RunningJob } from '../../protocol/workbench';
import type { EngineClient } from '../engine-client';
import { JOB_TITLES } from './job-titles';

export interface ActiveJob extends RunningJob {
  progress: Progress;
  /** The reports that plot the criterion, kept for a workbench that opens late. */
  plotted: Progress[];
  cancel(): void;
}

export type JobChange = { job: ActiveJob } & ({ ended: false } | { ended: true; failure?: string });

/** The heavy work that one engine is doing, whether it was asked for or is the background refinement. */
export class Jobs {
  readonly running = new Map<number, ActiveJob>();
  private readonly changes = new vscode.EventEmitter<JobChange>();
  readonly onChange = this.changes.event;
  private lastId = 0;
  private refinement?: ActiveJob;

  constructor(
    private readonly engine: EngineClient,
    private readonly log: vscode.LogOutputChannel,
  ) {
    engine.onEvent((event) => {
      if (event.type === 'refinement') this.followRefinement(event);
      if (event.type === 'crashed') this.followRefinement({ state: 'cancelled' });
    });
  }

  async run<Name extends JobName>(
    name: Name,
    request: JobRequest<Name>,
    task: Task = silentTask,
    abort = new AbortController(),
  ): Promise<JobResult<Name>> {
    const job = this.begin(name, () => abort.abort());
    const relay: Task = {
      report: (progress) => {
        this.report(job, progress);
        task.report(progress);
      },
      warn: (message) => {
        this.log.warn(message);
        task.warn(message);
      },
    };
    let failure: string | undefined;
    try {
      return await this.engine.run(name, request, relay, abort.signal);
    } catch (thrown) {
      const { kind, message } = toAfaraError(thrown);
      if (kind !== 'cancelled') failure = message;
      throw thrown;
    } finally {
      this.end(job, failure);
    }
  }

  private followRefinement(event: RefinementState): void {
    if (event.state === 'started' || event.state === 'progress') {
      this.refinement ??= this.begin('refine', () => this.engine.cancelRefinement());
      if (event.state === 'progress') this.report(this.refinement, event.progress);
    } else if (this.refinement) {
      this.end(this.refinement, event.state === 'failed' ? event.message : undefined);
      this.refinement = undefined;
    }
  }

  private begin(name: JobName, cancel: () => void): ActiveJob {
    const job = { id: ++this.lastId, name, progress: { stage: JOB_TITLES[name] }, plotted: [], cancel };
    this.running.set(job.id, job);
    this.changes.fire({ job, ended: false });
    return job;
  }

  private report(job: ActiveJob, progress: Progress): void {
    if (progress.stage !== job.progress.stage) this.log.info(`${job.name}: ${progress.stage}`);
    job.progress = progress;
    if (progress.criterion) job.plotted.push(progress);
    this.changes.fire({ job, ended: false });
  }

  private end(job: ActiveJob, failure?: string): void {
    if (failure) this.log.error(`${job.name}: ${failure}`);
    this.running.delete(job.id);
    this.changes.fire({ job, ended: true, failure });
  }
}
