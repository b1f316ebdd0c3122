import type { JobName, JobRequest, JobResult } from '../protocol/jobs';
import type { Task } from '../protocol/task';

export type Job<Name extends JobName> = (request: JobRequest<Name>, task: Task) => Promise<JobResult<Name>>;

/** Each job is loaded when it is first run, so that a command pays only for the code that it uses. */
const JOBS: { [Name in JobName]: () => Promise<Job<Name>> } = {
  // Alignment
  align: async () => (await import('./model/align')).align,
  refine: async () => (await import('./model/align')).refine,
  demo: async () => (await import('./model/demo')).demo,

  // Evaluation and diagnostics
  evaluate: async () => (await import('./evaluation/evaluate')).evaluate,
  compare: async () => (await import('./evaluation/compare')).compare,
  gloss: async () => (await import('./evaluation/gloss')).gloss,
  glossFile: async () => (await import('./evaluation/gloss')).glossFile,
  hubness: async () => (await import('./diagnostics/hubness')).hubness,
  wordMap: async () => (await import('./diagnostics/word-map')).wordMap,

  // Text
  train: async () => (await import('./text/train')).train,
  audit: async () => (await import('./text/audit')).audit,

  // Parallel text
  link: async () => (await import('./parallel/link')).link,
  mine: async () => (await import('./parallel/mine')).mine,

  // Import and export
  previewImport: async () => (await import('./exchange/import')).previewImport,
  importFile: async () => (await import('./exchange/import')).importFile,
  previewExport: async () => (await import('./exchange/export')).previewExport,
  exportFile: async () => (await import('./exchange/export')).exportFile,
};

export async function runJob<Name extends JobName>(
  name: Name,
  request: JobRequest<Name>,
  task: Task,
): Promise<JobResult<Name>> {
  const job: Job<Name> = await JOBS[name]();
  return job(request, task);
}
