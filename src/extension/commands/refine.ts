import { counted } from '../../protocol/wording';
import { mention } from '../messages';
import { runWithProgress } from '../progress';
import { announceHealth } from './align/health';
import { onProject } from './command';

export const refine = onProject(async (project) => {
  const summary = await runWithProgress(project, 'refine', { project: project.file });
  if (summary.health === 'failed') announceHealth(project, summary);
  const changed = summary.changes ? `: ${counted(summary.changes.changed, 'first proposal')} changed` : '';
  mention(`${project.name} is up to date${changed}.`);
});
