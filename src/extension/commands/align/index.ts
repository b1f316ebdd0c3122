import { existsSync } from 'node:fs';
import type { OpenProject } from '../../projects/open-project';
import { runWithProgress } from '../../progress';
import { heading, Interview } from '../../prompts/interview';
import { projectChoice, projectNamedBy, type Command } from '../command';
import { askChanges } from './change-project';
import { announceHealth } from './health';
import { askNewProject } from './new-project';

export const align: Command = async (services, argument) => {
  const { projects, workbenches } = services;
  const existing = await projects.all();
  const { file, settings } = await Interview.run('Align Embeddings', async (ask) => {
    const chosen = projectNamedBy(services, argument) ?? (await askProject(ask, existing));
    if (chosen === 'new') return askNewProject(ask);
    const { settings } = await chosen.review.overview();
    return { file: chosen.file, settings: await askChanges(ask, chosen.name, settings) };
  });

  const project = projects.at(file);
  const aligning = runWithProgress('Aligning', project, 'align', { project: file, settings });
  // The workbench plots the criterion while the job runs.
  const [workbench] = await Promise.allSettled([workbenches.show(project), aligning]);
  if (!existsSync(file) && workbench.status === 'fulfilled') workbench.value.panel.dispose();
  announceHealth(project, await aligning);
};

async function askProject(ask: Interview, existing: OpenProject[]): Promise<OpenProject | 'new'> {
  if (existing.length === 0) return 'new';
  return ask.pick<OpenProject | 'new'>('Project', 'Add to a project and keep its verdicts, or start another', [
    ...existing.map(projectChoice),
    heading(''),
    { label: '$(add) New project', value: 'new' },
  ]);
}
