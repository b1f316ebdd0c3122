import type { JobName, JobRequest, JobResult } from '../../protocol/jobs';
import type { Task } from '../../protocol/task';
import { JobProcess } from './job-process';

/** Long enough to span one judgment, so that a steady reviewer's refinements start warm. */
const KEEP_IDLE_MS = 60_000;

/** Gives each job a process at once. One is kept for the next job, and then ended to free its memory. */
export class JobPool {
  threads?: number;
  private readonly busy = new Set<JobProcess>();
  private idle?: { process: JobProcess; timer: NodeJS.Timeout };

  async run<Name extends JobName>(
    name: Name,
    request: JobRequest<Name>,
    task: Task,
    signal: AbortSignal,
  ): Promise<JobResult<Name>> {
    const process = this.take();
    const kill = (): void => process.kill();
    this.busy.add(process);
    signal.addEventListener('abort', kill);
    try {
      return (await process.run(name, request, task)) as JobResult<Name>;
    } finally {
      signal.removeEventListener('abort', kill);
      this.busy.delete(process);
      if (process.alive) this.keep(process);
    }
  }

  close(): void {
    this.takeIdle()?.kill();
    for (const process of this.busy) process.kill();
  }

  private take(): JobProcess {
    const idle = this.takeIdle();
    if (idle?.alive && idle.threads === this.threads) return idle;
    idle?.kill();
    return new JobProcess(this.threads);
  }

  private keep(process: JobProcess): void {
    this.takeIdle()?.kill();
    this.idle = { process, timer: setTimeout(() => this.takeIdle()?.kill(), KEEP_IDLE_MS) };
  }

  private takeIdle(): JobProcess | undefined {
    const { idle } = this;
    this.idle = undefined;
    clearTimeout(idle?.timer);
    return idle?.process;
  }
}
