import { fork, type ChildProcess } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { AfaraError } from '../../protocol/errors';
import type { JobName } from '../../protocol/jobs';
import { connect, type Connection } from '../../protocol/rpc';
import { silentTask, type Task } from '../../protocol/task';

const OUT_OF_MEMORY = /out of memory|bad_alloc|allocation failed/i;
const FEWER_WORDS = 'Close other programs, or lower "maxWords" in the project file, and try again.';

export interface JobRunner {
  run(name: JobName, request: unknown): Promise<unknown>;
}

/** A process for heavy work, which can be killed at any moment. */
export class JobProcess {
  private readonly child: ChildProcess;
  private readonly remote: Connection<JobRunner, Task>;
  private task = silentTask;

  constructor(readonly threads?: number) {
    const child = fork(join(BUNDLE_FOLDER, 'job.js'), [process.pid, threads ?? 0].map(String), {
      execArgv: [],
      stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
    });
    this.child = child;
    this.remote = connect<JobRunner, Task>(
      { report: (progress) => this.task.report(progress), warn: (message) => this.task.warn(message) },
      { post: (message: object) => child.send(message, () => undefined), on: (hear) => child.on('message', hear) },
    );
    let outOfMemory = false;
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      outOfMemory ||= OUT_OF_MEMORY.test(text);
      process.stderr.write(text);
    });
    const died = (cause: string): void => this.remote.$close(deathError(cause, outOfMemory));
    child.on('error', (error) => died(error.message));
    child.on('close', (code, signal) => died(signal ?? `exit status ${code}`));
    lowerPriority(child);
  }

  get alive(): boolean {
    return !this.remote.$closed && this.child.connected;
  }

  async run(name: JobName, request: unknown, task: Task): Promise<unknown> {
    this.task = task;
    try {
      return await this.remote.run(name, request);
    } finally {
      this.task = silentTask;
    }
  }

  kill(): void {
    this.remote.$close(new AfaraError('cancelled', 'Cancelled.'));
    this.child.kill('SIGKILL');
  }
}

function deathError(cause: string, outOfMemory: boolean): AfaraError {
  if (outOfMemory) return new AfaraError('engine', `The computation ran out of memory. ${FEWER_WORDS}`);
  return cause === 'SIGKILL'
    ? new AfaraError('engine', `The computation was killed, most likely for lack of memory. ${FEWER_WORDS}`)
    : new AfaraError('engine', `The computation stopped unexpectedly (${cause}). No verdict is lost. Try again.`);
}

function lowerPriority({ pid }: ChildProcess): void {
  try {
    if (pid) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It inherited a lower priority still, or has already died.
  }
}
