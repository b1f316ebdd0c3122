import { useThreads } from '../../compute/kernel';
import { Project } from '../../project/project';
import type { EngineApi, EngineEvent, EngineListener, EngineSettings } from '../../protocol/engine';
import { AfaraError } from '../../protocol/errors';
import type { JobName, JobRequest, JobResult } from '../../protocol/jobs';
import type { ReviewApi } from '../../protocol/review';
import type { Task } from '../../protocol/task';
import { ReviewService } from '../review/service';
import { JobPool } from './job-pool';
import { Refiner } from './refiner';

export type EngineControls = Omit<EngineApi, keyof ReviewApi>;

/** What one engine process holds: a project if it was given one, its jobs, and its background refinement. */
export class Engine {
  private readonly jobs = new JobPool();
  private readonly cancellers = new Map<number, AbortController>();
  private opening?: Promise<ReviewService>;
  private service?: ReviewService;
  private listOpened = false;

  private readonly refiner = new Refiner({
    isStale: async () => (await this.openProject()).watched.isStale(),
    refine: async (task, signal) => {
      const { watched } = await this.openProject();
      return this.runAndReload('refine', { project: watched.project.file, reverse: true }, task, signal);
    },
    notify: (state) => this.listener.event({ type: 'refinement', ...state }),
  });

  readonly controls: EngineControls = {
    configure: (settings) => Promise.resolve(this.configure(settings)),
    runJob: (id, name, request) => this.runJob(id, name, request),
    cancelJob: (id) => Promise.resolve(this.cancellers.get(id)?.abort()),
    cancelRefinement: () => Promise.resolve(this.refiner.cancel()),
  };

  constructor(
    private readonly projectFile: string | undefined,
    private readonly listener: EngineListener,
  ) {}

  async review(name: keyof ReviewApi, parameters: unknown[]): Promise<unknown> {
    const { api } = await this.openProject();
    // A hover is no reason to align a project, but opening its workbench is.
    if (name === 'openList' && !this.listOpened) {
      this.listOpened = true;
      this.refiner.request();
    }
    return (api[name] as (...parameters: unknown[]) => Promise<unknown>)(...parameters);
  }

  close(): void {
    this.jobs.close();
  }

  private configure({ refineAutomatically, threads }: EngineSettings): void {
    this.refiner.enable(refineAutomatically);
    this.jobs.threads = threads;
    if (threads) useThreads(threads);
  }

  /** A project that fails to open is tried again by the next request: it may have been mended, or made. */
  private openProject(): Promise<ReviewService> {
    if (!this.projectFile) throw new AfaraError('usage', 'No project is open.');
    return (this.opening ??= Project.open(this.projectFile)
      .then((project) => (this.service = new ReviewService(project, (event) => this.notify(event))))
      .catch((error: unknown) => {
        this.opening = undefined;
        throw error;
      }));
  }

  private notify(event: EngineEvent): void {
    this.listener.event(event);
    if (event.type === 'verdicts' && (event.local || this.listOpened)) this.refiner.request();
  }

  private async runJob(id: number, name: JobName, request: unknown): Promise<unknown> {
    const canceller = new AbortController();
    const task: Task = {
      report: (progress) => this.listener.report(id, progress),
      warn: (message) => this.listener.warn(id, message),
    };
    const run = (more = {}): Promise<unknown> =>
      this.runAndReload(name, { ...(request as object), ...more } as never, task, canceller.signal);
    this.cancellers.set(id, canceller);
    try {
      return await (name === 'align' || name === 'refine'
        ? this.refiner.standAside(() => run({ reverse: true }))
        : run());
    } finally {
      this.cancellers.delete(id);
    }
  }

  /** Whoever gets a job's result finds its work in the next request. */
  private runAndReload<Name extends JobName>(
    name: Name,
    request: JobRequest<Name>,
    task: Task,
    signal: AbortSignal,
  ): Promise<JobResult<Name>> {
    const run = async (): Promise<JobResult<Name>> => {
      const result = await this.jobs.run(name, request, task, signal);
      await this.service?.watched.reload();
      return result;
    };
    return this.service?.lookAhead.pauseFor(run) ?? run();
  }
}
