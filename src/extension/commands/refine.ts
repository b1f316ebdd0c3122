import { counted, mention } from '../messages';
import { runWithProgress } from '../progress';
import { announceHealth } from './align/health';
import { onProject } from './command';

export const refine = onProject(async (project) => {
  const summary = await runWithProgress('Refining', project, 'refine', { project: project.file });
  if (summary.health !== 'good' || summary.warnings.length > 0) announceHealth(project, summary);
  mention(`${project.name} is up to date: ${counted(summary.changes?.changed ?? 0, 'first proposal')} changed.`);
});
