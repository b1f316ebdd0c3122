import type { AlignmentSummary } from './alignment';
import type { JobName } from './jobs';
import type { ReviewApi } from './review';
import type { Progress } from './task';

export interface EngineSettings {
  /** Whether to refine in the background when verdicts or inputs change. */
  refineAutomatically: boolean;
  /** Threads for heavy work. When absent, the engine decides. */
  threads?: number;
}

/** The background refinement. An `align` or `refine` job that was asked for reports to its caller instead. */
export type RefinementState =
  | { state: 'started' }
  | { state: 'progress'; progress: Progress }
  | { state: 'ended'; summary: AlignmentSummary }
  | { state: 'cancelled' }
  | { state: 'failed'; message: string };

export type EngineEvent =
  /** `local` when given through this engine, rather than by a colleague, another window or the command line. */
  | { type: 'verdicts'; local: boolean }
  /** A new revision is being served. `summary.changes` says what it changed. */
  | { type: 'model'; summary: AlignmentSummary }
  /** Something else in the overview changed: settings, problems or staleness. */
  | { type: 'overview' }
  | ({ type: 'refinement' } & RefinementState)
  /** The engine died without being asked to. The next request starts another, in which no list is open. */
  | { type: 'crashed'; message: string };

/** What the engine process serves. The review requests need it to have been started on a project. */
export interface EngineApi extends ReviewApi {
  configure(settings: EngineSettings): Promise<void>;
  /** The caller chooses `id`, by which progress and warnings come back. */
  runJob(id: number, name: JobName, request: unknown): Promise<unknown>;
  cancelJob(id: number): Promise<void>;
  /** Stops the background refinement until the next verdict. */
  cancelRefinement(): Promise<void>;
}

/** What the engine process tells its parent. */
export interface EngineListener {
  event(event: EngineEvent): void;
  report(job: number, progress: Progress): void;
  warn(job: number, message: string): void;
}
