import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { EngineApi, EngineEvent, EngineListener, EngineSettings } from '../protocol/engine';
import { AfaraError } from '../protocol/errors';
import type { JobName, JobRequest, JobResult } from '../protocol/jobs';
import type { ReviewApi } from '../protocol/review';
import { connect, type Connection } from '../protocol/rpc';
import { silentTask, type Task } from '../protocol/task';

/** How long an engine may take to finish saving before it is killed. */
const EXIT_GRACE_MS = 5000;

export interface EngineOptions {
  /** The path of a `.afara` file. Without one, the engine only runs jobs. */
  project?: string;
  settings?: EngineSettings;
  /** Receives whatever the engine's processes print. */
  log?: (text: string) => void;
}

interface Running {
  child: ChildProcess;
  remote: Connection<EngineApi, EngineListener>;
  exited: Promise<void>;
}

/** One engine process, started by the first request and again by the first one after its death. */
export class EngineClient {
  readonly review = new Proxy({} as ReviewApi, {
    get: (_, name: keyof ReviewApi | 'then') =>
      name === 'then' ? undefined : (...args: never) => this.request((remote) => remote.$call(name, ...args)),
  });

  private running?: Running;
  private disposed = false;
  private settings: EngineSettings;
  private lastJob = 0;
  private readonly tasks = new Map<number, Task>();
  private readonly listeners = new Set<(event: EngineEvent) => void>();

  constructor(private readonly options: EngineOptions = {}) {
    this.settings = options.settings ?? { refineAutomatically: true };
  }

  /** Absent while no engine is running. */
  get pid(): number | undefined {
    return this.running?.child.pid;
  }

  onEvent(listener: (event: EngineEvent) => void): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => void this.listeners.delete(listener) };
  }

  /** Aborting `signal` kills the job, which then rejects with an error of the kind `cancelled`. */
  async run<Name extends JobName>(
    name: Name,
    request: JobRequest<Name>,
    task: Task = silentTask,
    signal?: AbortSignal,
  ): Promise<JobResult<Name>> {
    if (signal?.aborted) throw new AfaraError('cancelled', 'Cancelled.');
    const id = ++this.lastJob;
    const cancel = (): void => void this.running?.remote.cancelJob.asEvent(id);
    this.tasks.set(id, task);
    signal?.addEventListener('abort', cancel);
    try {
      return (await this.request((remote) => remote.runJob(id, name, request))) as JobResult<Name>;
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.tasks.delete(id);
    }
  }

  configure(settings: EngineSettings): void {
    this.settings = settings;
    void this.running?.remote.configure.asEvent(settings);
  }

  cancelRefinement(): void {
    void this.running?.remote.cancelRefinement.asEvent();
  }

  /** Ends the engine and its jobs, and frees their memory. The next request starts another. */
  async stop(): Promise<void> {
    const { running } = this;
    if (!running) return;
    this.running = undefined;
    running.remote.$close(new AfaraError('cancelled', 'The engine was stopped.'));
    if (running.child.connected) running.child.disconnect();
    const timer = setTimeout(() => running.child.kill('SIGKILL'), EXIT_GRACE_MS);
    await running.exited;
    clearTimeout(timer);
  }

  /** Ends the engine for good. */
  dispose(): Promise<void> {
    this.disposed = true;
    this.listeners.clear();
    return this.stop();
  }

  private async request<Result>(send: (remote: Running['remote']) => Promise<Result>): Promise<Result> {
    if (this.disposed) throw new AfaraError('cancelled', 'The project was closed.');
    this.running ??= this.start();
    return send(this.running.remote);
  }

  private start(): Running {
    const { project, log } = this.options;
    // The editor's own flags, such as its inspector port, are not for the engine.
    const child = fork(join(BUNDLE_FOLDER, 'engine.js'), project ? [project] : [], {
      execArgv: [],
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    for (const stream of [child.stdout, child.stderr])
      stream?.setEncoding('utf8').on('data', (text: string) => log?.(text));
    const remote = connect<EngineApi, EngineListener>(
      {
        event: (event) => this.emit(event),
        report: (job, progress) => this.tasks.get(job)?.report(progress),
        warn: (job, message) => this.tasks.get(job)?.warn(message),
      },
      // A message that cannot be sent means that the engine is dying, and its exit rejects the request.
      { post: (message: object) => child.send(message, () => undefined), on: (hear) => child.on('message', hear) },
    );
    const exited = new Promise<string>((resolve) => {
      child.once('exit', (code, signal) => resolve(signal ?? `exit status ${code}`));
      child.on('error', (error) => resolve(error.message));
    }).then((cause) => this.noticeExit(child, cause));
    void remote.configure.asEvent(this.settings);
    return { child, remote, exited };
  }

  private noticeExit(child: ChildProcess, cause: string): void {
    if (this.running?.child !== child) return;
    const message = `The engine stopped unexpectedly (${cause}). Every confirmed verdict is saved. Try again.`;
    this.running.remote.$close(new AfaraError('engine', message));
    this.running = undefined;
    this.emit({ type: 'crashed', message });
  }

  private emit(event: EngineEvent): void {
    for (const listener of this.listeners) listener(event);
  }
}
