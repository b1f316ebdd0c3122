import type { AlignmentSummary } from '../../../protocol/alignment';
import { counted } from '../../../protocol/wording';
import { notify, SHOW_LOG } from '../../messages';
import type { OpenProject } from '../../projects/open-project';
import { runCommand } from '../command';

const VERDICTS = {
  good: ['information', 'The alignment is good.'],
  weak: ['warning', 'The alignment is weak.'],
  failed: ['error', 'The alignment failed.'],
} as const;

/** A plain word on whether it worked, and what to do next. */
export function announceHealth(project: OpenProject, summary: AlignmentSummary): void {
  const { health, reason, nextStep, warnings } = summary;
  const [severity, verdict] = VERDICTS[health];
  const warned = warnings.length > 0 ? `The log has ${counted(warnings.length, 'warning')}.` : '';
  notify(severity, [verdict, reason, nextStep, warned].join(' ').trim(), {
    // Without a button, VS Code would cut the message off after one line.
    ...(health === 'good'
      ? { Evaluate: runCommand('evaluate', project.uri) }
      : { 'Add Anchors or Text': runCommand('align', project.uri) }),
    ...(warned && SHOW_LOG),
  });
}
