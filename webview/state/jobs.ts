import { computed, signal } from '@preact/signals';
import type { Progress } from '../../src/protocol/task';
import type { RunningJob } from '../../src/protocol/workbench';
import { overview } from './project';

export interface JobState extends RunningJob {
  progress: Progress;
  criteria: NonNullable<Progress['criterion']>[];
}

export const jobs = signal<JobState[]>([]);

/** An alignment from the start, as against a refinement that the reviewer need not wait for. */
export const aligning = computed(() =>
  jobs.value.find(({ name }) => name === 'align' || (name === 'refine' && !overview.value?.alignment)),
);

export function noteProgress(job: RunningJob, progress: Progress): void {
  const before = jobs.value.find(({ id }) => id === job.id)?.criteria ?? [];
  const criteria = progress.criterion ? [...before, progress.criterion] : before;
  jobs.value = [...without(job), { ...job, progress, criteria }].sort((a, b) => a.id - b.id);
}

export function noteEnd(job: RunningJob): void {
  jobs.value = without(job);
}

const without = (job: RunningJob) => jobs.value.filter(({ id }) => id !== job.id);
