import type { AlignmentSummary } from './alignment';
import type { DiagnosticsJobs } from './diagnostics';
import type { EvaluationJobs } from './evaluation';
import type { ExchangeJobs } from './exchange';
import type { ParallelJobs } from './parallel';
import type { ProjectSettings } from './settings';
import type { Pair } from './sides';
import type { TextJobs } from './text';

interface Refinement {
  /** The path of a `.afara` file, here and in every other job. */
  project: string;
  /** Readies the target language's headwords too, so that the engine need not. */
  reverse?: boolean;
}

export interface AlignmentJobs {
  /** Creates the project, or changes its settings and keeps its verdicts. */
  align(request: Refinement & { settings: ProjectSettings }): Promise<AlignmentSummary>;
  refine(request: Refinement): Promise<AlignmentSummary>;
  /** Sets up the built-in sample in `folder`. `text` is a file to hover over, and `proposals` a taste of the dictionary. */
  demo(request: { folder: string }): Promise<{
    project: string;
    text: string;
    summary: AlignmentSummary;
    proposals: (Pair & { confidence: number })[];
  }>;
}

/** Heavy work. Each job takes one plain request, runs in a process of its own, and may be killed at any moment. */
export type JobApi = AlignmentJobs & ParallelJobs & EvaluationJobs & DiagnosticsJobs & ExchangeJobs & TextJobs;

export type JobName = keyof JobApi;
export type JobRequest<Name extends JobName> = Parameters<JobApi[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<JobApi[Name]>>;
