import { computed, signal } from '@preact/signals';
import type { Progress } from '../../src/protocol/task';
import type { RunningJob } from '../../src/protocol/workbench';

export interface JobState extends RunningJob {
  progress: Progress;
  criteria: NonNullable<Progress['criterion']>[];
}

export const jobs = signal<JobState[]>([]);

/** The job whose progress page the reviewer has left, to go on working. */
export const jobInBackground = signal<number>();

/** An alignment from the start takes the whole page; a refinement never does. */
export const aligning = computed(() =>
  jobs.value.find(({ id, name }) => name === 'align' && id !== jobInBackground.value),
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
