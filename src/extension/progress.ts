import * as vscode from 'vscode';
import { toAfaraError } from '../protocol/errors';
import type { JobName, JobRequest, JobResult } from '../protocol/jobs';
import type { Progress } from '../protocol/task';
import { percentage } from '../protocol/wording';
import { mention, roughTime, withoutLinks } from './messages';
import { JOB_TITLES } from './projects/job-titles';
import type { OnDemandEngine } from './projects/on-demand-engine';

export function describeProgress({ stage, fraction, secondsLeft }: Progress): string {
  const percent = fraction === undefined ? '' : `, ${percentage(fraction)}`;
  return stage + percent + (secondsLeft ? `, about ${roughTime(secondsLeft)} left` : '');
}

/** Runs a job that the user asked for, under a notification with Cancel. */
export async function runWithProgress<Name extends JobName>(
  { jobs }: OnDemandEngine,
  name: Name,
  request: JobRequest<Name>,
): Promise<JobResult<Name>> {
  const title = JOB_TITLES[name];
  const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  return await vscode.window.withProgress(options, async (notification, token) => {
    const abort = new AbortController();
    token.onCancellationRequested(() => abort.abort());
    const report = (progress: Progress) => notification.report({ message: withoutLinks(describeProgress(progress)) });
    try {
      return await jobs.run(name, request, { report, warn: () => undefined }, abort);
    } catch (thrown) {
      if (toAfaraError(thrown).kind === 'cancelled') mention(`${title} was cancelled. No verdict is lost.`);
      throw thrown;
    }
  });
}
